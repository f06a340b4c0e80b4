import { grid } from '../../../lib/icon-kit.js';

/** Each has a cut of its own, so that colour is not the only signal. */
export const GEMS = {
  white: grid`
    ...WWW4
    .WW4WW343
    .W4WWWW32
    WW4WWW4342
    WWWWW44433
    W4WW444322
    4334444212
    .43333321
    .34233121
    ...2221`,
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
