import { BLIP, BUZZ } from '../../lib/instruments.js';
import { title } from './title.js';

export const music = { title };

/** @type {Record<string, import('../../../shell/audio/arrange.js').Layer[]>} */
export const effects = {
  cursor: [[{ ...BLIP, gain: 0.11 }, 'e6:3']],
  confirm: [[BLIP, 'a5:5 e6:10']],
  refuse: [[BUZZ, 'd#3:7 r:3 c3:14']],
};
