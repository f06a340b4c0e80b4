import { grid } from '../../../lib/icon-kit.js';

/** Interface icons, to match those of the shared bundle. */
export const MENU = {
  hands: grid`
    ....W4
    ..W.W4.4
    ..W.W4.4.3
    ..WHRrY4.3
    ..WYrXy443
    W.WWWW4443
    WWWWWW4443
    .WWWW4443
    ..WW4443
    ...4433`,
  pouch: grid`
    ..99.987
    ...9887
    ...HYYy
    ..998877
    .99888877
    9988HY8776
    988Y88y776
    9888yy7776
    .88877776
    ..776666`,
  log: grid`
    WWWWWWW4
    W22222W4
    WWWWWWW4
    W222W2W4
    WWWWWWW4
    W22W22W4
    WWWWWWW4
    W222WW33
    WWWWWW3
    444444`,
};
