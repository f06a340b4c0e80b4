// An ivory die: its six faces, and two frames of its tumble.
import { grid } from '../../../lib/icon-kit.js';
import { Pixels } from '../../../lib/pixels.js';

const BLANK = grid`
  ..WWWWWWWWWWWWWF
  .WWWWWWWWWWWWWFFf
  WWWFFFFFFFFFFFFFf9
  WWFFFFFFFFFFFFFFf9
  WWFFFFFFFFFFFFFFf9
  WWFFFFFFFFFFFFFFf9
  WWFFFFFFFFFFFFFFf9
  WWFFFFFFFFFFFFFFf9
  WWFFFFFFFFFFFFFFf9
  WWFFFFFFFFFFFFFFf9
  WWFFFFFFFFFFFFFFf9
  WWFFFFFFFFFFFFFFf9
  WWFFFFFFFFFFFFFFf9
  WWFFFFFFFFFFFFFFf9
  WFFFFFFFFFFFFFFFf9
  FFFFFFFFFFFFFFFff8
  .fffffffffffffff8
  ..99999999999888`;

const PIP = grid`
  .kk
  kkkj
  kkjj
  .jj`;

const ACE = grid`
  .XXXX
  XXrrrr
  Xrrrrr
  XrrrrR
  XrrrRR
  .rrRR`;

/** The pips of two to six, as places on a grid of three by three that is counted by rows. */
const LAYOUTS = ['26', '246', '0268', '02468', '023568'];
const PIP_STEP = 5;

const blank = () => new Pixels(BLANK.width, BLANK.height).draw(BLANK);

/** @param {string} layout */
function face(layout) {
  const die = blank();
  for (const place of [...layout].map(Number))
    die.draw(PIP, 2 + (place % 3) * PIP_STEP, 2 + Math.floor(place / 3) * PIP_STEP);
  return die;
}

const ON_ITS_CORNER = grid`
  ........WW
  ......WWWWWW
  ....WWWWWWWWWW
  ..WWWWWrrrrWWWWW
  .WWWWWWXrrRWWWWWF
  .FFWWWWWWWWWWWF99
  .FFFFWWWWWWWF9999
  .FkkFFFWWWF999kk9
  .FkjFFFFW99999kj9
  .FFFFFFFF99999999
  .FFFFFFFF999kk999
  .FFFFFFFF999kj999
  .FFFFkkFF99999999
  .fFFFkjFF9kk99998
  ..ffFFFFF9kj9988
  ....ffFFF99988
  ......fff988
  ........f8`;

const ON_ITS_EDGE = grid`
  ......WW
  .....WWWWW
  .....WFFFWWW
  ....WWFkkFFWWW
  ....WFFkjFFFFWWW
  ...WWFFFFFFFFFFWF
  ...WFFFFFFFFFkkFf9
  ..WWFFFFFFFFFkjFf9
  ..WFFFFFkkFFFFFf98
  .WWFFFFFkjFFFFFf9
  .WFkkFFFFFFFFFf98
  WFFkjFFFFFFFFFf9
  fffFFFFFFFFFFf98
  .99fffFFFkkFFf9
  ..8999fffkjFf98
  ....8899ffFFf9
  ......8899ff98
  ........88998`;

/** @type {Record<string, Pixels>} */
export const DICE = {
  ...Object.fromEntries([blank().draw(ACE, 6, 6), ...LAYOUTS.map(face)].map((die, at) => [at + 1, die])),
  'roll/0': ON_ITS_CORNER,
  'roll/1': ON_ITS_EDGE,
};
