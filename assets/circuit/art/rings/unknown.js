import { grid } from '../../../lib/icon-kit.js';

export const QUESTION_MARK = grid`
  ..444433
  .44322332
  443....332
  332....332
  ......4322
  ....44322
  ....332
  ....221
  .
  ....443
  ....321`;
