// N is the upper lip, which shows only on a full or painted mouth.
import { grid } from './marks.js';

export const MOUTHS = {
  level: grid(49, 55)`
    ...NNNN.NN
    smmmmmmmmmms
    ...nnnnnnn
    ....hhhhh`,
  smile: grid(48, 54)`
    sm...........s
    .mm.NNNN.NN.m
    ...mmmmmmmmm
    ....nnnnnnn
    .....hhhhh`,
  smirk: grid(48, 53)`
    s
    sm
    .mmmNNNN.NN
    ....mmmmmmmms
    .....nnnnnn
    ......hhhh`,
  stern: grid(48, 55)`
    ....NNNNNNN
    ..mmmmmmmmmmm
    sm..nnnnnnn..s
    s....hhhhh`,
  full: grid(48, 54)`
    .....sss.ss
    s..sssssssss
    .mmmmmmmmmmmms
    ..hnnnnnnnnh
    ...hnnnnnnh
    .....ssss`,
  lips: grid(49, 54)`
    ....NNN.NN
    ..NNNNNNNNN
    smmmmmmmmmmm
    ..nnnlnnnnn
    ...nnnnnnn
    .....hhhh`,
  warm: grid(49, 54)`
    m...NNN.NN..s
    .mmNNNNNNNNm
    ..nmmmmmmmm
    ...nnlnnnn
    ....nnnnn
    .....hhh`,
  cool: grid(49, 54)`
    s
    .mm.NNN.NN
    ...mmmmmmmmm
    ....nnnnnn
    .....nnnn`,
  small: grid(51, 55)`
    m..NN.NN.m
    .mmmmmmmm
    ...nnnn
    ....hh`,
  toothy: grid(48, 54)`
    sm..NNNN.NN..s
    .mmmmmmmmmmmm
    ..mwwwwwwwwvm
    ...mvwwwwwvm
    ....nnnnnnn
    .....hhhh`,
  bitten: grid(47, 54)`
    s..NNNNNN
    smmmmmmmmmNN
    .mvwwwwvmmmmmm
    ..mnnnnmnnnn
    ...hhhhh`,
  pursed: grid(47, 54)`
    s..NNN
    s.mmmmmN
    .smnnnmmmm
    ...nnnn
    ...hhh`,
  whistle: grid(54, 54)`
    ...nnn
    h.nmmmn
    s.nmqqmn
    h.nmqqmn
    ...nnnn
    ....hh`,
  tight: grid(49, 55)`
    ...NNNNNNN
    ..mmmmmmmmmm
    mm.nnnnnnn.mm
    s...ssss`,
  snarl: grid(47, 53)`
    .s.mmmm
    s.mwwwwmmmmmm
    .mvwwwwwwwwwvm
    .muvvvvvvvvvum
    .mvwwwwwwwmmm
    ..mmmmmmmmnn
    ....hhhhhh`,
  keen: grid(47, 53)`
    sm
    smmmm.NNNNN
    .mvwwmmmmmmmmm
    ..mwwwwwwwwvm
    ...mmmmmmmmm
    .....nnnnn`,
  wobble: grid(48, 55)`
    ...mmN..mmN
    .mmnnmmmnnmm.m
    m...nnnn....m
    .....hhhh`,
  grimace: grid(47, 54)`
    .....NNNNNN
    ...mmmmmmmmmm
    .mmwwwwwwwwwvm
    mvvvvvvvvvvvvvm
    mmmmmmmmmmmmmmm
    s...nnnnnnn`,
  gritted: grid(47, 54)`
    ....mmmmmmmm
    ..mmwwvwwvwwmm
    .mvwwwvwwvwwvm
    smuuuuuuuuuuum
    smvwwwvwwvwwvm
    ..mmmmmmmmmmm
    .....hhhhh`,
  grin: grid(46, 52)`
    .s
    smm............s
    s.mmmmNNNNNNmmm
    ..mvwwmmmmmmwvm
    ...mwwwwwwwwwm
    ....mmwwwwwmm
    .....nmmmmmn
    ......nnnnn`,
  pleased: grid(46, 51)`
    .ss
    sm
    smm
    ..mmm.NNN.NN..m
    ...nmmmmmmmmmm
    .....nnnnnnn
    ......hhhhh`,
  sneer: grid(46, 51)`
    .ss
    smmm
    smwwmm
    .mvwwwmmmNNN
    ..mwwwwwwmmmmmm
    ...mmwwwwwwvmm
    .....mmmmmmm
    ......nnnnn`,
  laugh: grid(46, 53)`
    sm.............s
    smmmmmmmmmmmmmm
    .mvwwwwwwwwwwvm
    ..mqwwwwwwwwqm
    ..mqqqqqqqqqqm
    ...mqrrrrqqqm
    ....mrrrrrqm
    .....mmmmmm
    ......nnnn`,
  roar: grid(46, 53)`
    s..mmmmmmmmmmm
    smmwwwwwwwwwwvm
    .mqvwwwwwwwwvqm
    .mqqqqqqqqqqqqm
    .mqqqqqqqqqqqm
    ..mqqrrrrqqqqm
    ..mqrrrrrrqqm
    ...mvwwwwwwm
    ....mmmmmmm
    .....nnnnn`,
  frown: grid(49, 55)`
    ....NNNNN
    ...mmmmmmm
    .mmnnnnnnnmm
    m...nnnnn...m
    s....sss`,
  groan: grid(48, 54)`
    .....mmmmm
    ...mmvwwwvmm
    ..mqqqqqqqqqm
    .mqqqrrrrqqqm
    .mqmmmmmmmmqm
    .mm.nnnnnn.m
    .....hhhh`,
};
