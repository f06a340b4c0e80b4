import { grid } from '../../../lib/icon-kit.js';

/** Each has a cut of its own, so that colour is not the only signal. */
export const GEMS = {
  white: grid`
    ..WWWWW4
    .WWWWWW43
    WW4BBBB332
    WWBWWW4B32
    WWBWW44W22
    W4BW44WW22
    44B44WWB21
    433BBWB211
    .33222221
    ..222211`,
  yellow: grid`
    ....HY
    ....HY
    ...HWYy
    ...HWYy
    ..HHHHyy
    ..HHYYOy
    .HHHYYOyy
    .HHOOOOyy
    HHyyyyyyZy
    YyyyZZZZZZ`,
  green: grid`
    .LLLLLL
    LWLLLLGg
    LLggggEg
    LLgGWGEg
    LLgWGGEg
    LLgGGLEg
    LGgGLGEg
    LGEEEEEg
    GggggggE
    .EEEEEE`,
  blue: grid`
    ....Bb
    ...BWbN
    ..BBWbNN
    .BBWCCbNN
    BWWCCBbNNN
    bbbCBbbnnn
    .bbNbbnnn
    ..bbNnnn
    ...bNnn
    ....Nn`,
  purple: grid`
    ....UV
    ..UUUVVV
    UWUUWUVVVv
    UUUWUVVvvv
    VVUUVVvuuu
    VVUVVvvuuu
    VVVvvvvuuu
    Vvvvvuuttu
    ..vvuutt
    ....ut`,
  red: grid`
    ..PPPRRr
    .PWRPPRrr
    PWRPPPRRrX
    PPPRRRRrrr
    RrrRRrrXXx
    .RrRRrXXx
    ..RrRrXx
    ...RrXx
    ....rX`,
};
