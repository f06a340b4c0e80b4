// Each champion's variation on the final. They repeat its tunes to the letter, which costs next to nothing
// once compressed, and leave key, mode and metre to the arranger.
import {
  BLIP,
  BRASS,
  BUZZ,
  CHIME,
  FLUTE,
  HARP,
  HORN,
  PLUCK,
  REED,
  ROUND_BASS,
} from '../../../lib/instruments.js';
import { final } from './final.js';

/** @typedef {import('../../../../shell/audio/arrange.js').Score} Score */

// The notes of C minor to raise, in semitones above C.
const DORIAN = [1, 8];
const MAJOR = [1, 8, 3, 10];
const LYDIAN = [1, 8, 3, 10, 5];

const SHUFFLE = [2, 0.3];
const FIVE_EIGHT = [4, 0.2];
const WALTZ = [8, 0.33];

const tunes = final.sections.map(({ chords, melody, counter }) => ({
  chords,
  melody,
  ...(counter && { counter }),
}));

/**
 * @typedef {Pick<Score, 'tempo' | 'transpose' | 'raise' | 'lilt'> & Partial<Pick<Score, 'sections'>>} Changes
 * @typedef {Changes & { voices: Partial<Score['voices']>, harmony: string, bass: string, drums: string }} Variation
 */

/**
 * Takes only the first two sections unless told otherwise, which keeps a slow loop under a minute.
 * @param {Variation} variation
 * @returns {Score}
 */
const vary = ({ voices, harmony, bass, drums, sections = tunes.slice(0, 2), ...changes }) => ({
  ...changes,
  backing: { harmony, bass, drums },
  voices: { ...final.voices, ...voices },
  sections,
});

export const champions = {
  // Fireworks: a brass band in D major, with rising runs and a burst in every bar.
  'champion-npc_092': vary({
    tempo: 168,
    transpose: 2,
    raise: MAJOR,
    voices: { melody: BRASS },
    harmony: '1:1 2 3 4 1 2 3 4 1 2 3 4 2 3 4 5',
    bass: 'R:3 R R:2 R:4 O',
    drums: 'k..s..s.c...s.ss',
    sections: tunes,
  }),
  // The negotiator: an unhurried flute in A Dorian, in five.
  'champion-npc_093': vary({
    tempo: 108,
    transpose: -3,
    raise: DORIAN,
    lilt: FIVE_EIGHT,
    voices: { melody: FLUTE, bass: ROUND_BASS },
    harmony: '4:2 3 2 1 4 3 2 1',
    bass: 'R:8 F',
    drums: 'l...b.h.l...b.bb',
  }),
  // First to the bathroom: a breakneck shuffle in F minor, with chords off the beat.
  'champion-npc_094': vary({
    tempo: 208,
    transpose: 5,
    lilt: SHUFFLE,
    voices: { melody: BLIP },
    harmony: 'r:2 23 r 23 r 23 r 23',
    bass: 'R:2 R O R R O R O',
    drums: 'k.h.s.k.k.h.s.t.',
    sections: tunes,
  }),
  // A bow, then no mercy: eight bars of ceremony in B flat minor before the final's own band breaks in.
  'champion-npc_095': vary({
    tempo: 152,
    transpose: -2,
    voices: { melody: REED },
    harmony: '4:4 3 2 1',
    bass: 'R:16',
    drums: 'l.......l.....b.',
    sections: [tunes[0], ...final.sections.slice(2), final.sections[1]],
  }),
  // The observatory: slow, echoing bells in E Lydian.
  'champion-npc_096': vary({
    tempo: 84,
    transpose: 4,
    raise: LYDIAN,
    voices: { melody: { ...CHIME, gain: 0.26, decay: 0.3, echo: 0.4 }, harmony: HARP, bass: ROUND_BASS },
    harmony: '1:1 2 3 4 5 4 3 2 1 2 3 4 5 4 3 2',
    bass: 'R:16',
    drums: 'o.......h.......',
  }),
  // Warnings: a buzzer in G sharp minor, over a two-tone siren and a machine's beat.
  'champion-npc_097': vary({
    tempo: 138,
    transpose: -4,
    voices: { melody: BUZZ, harmony: HORN },
    harmony: '7:4 6 7 6',
    bass: 'R:2 R R R R R R R',
    drums: 'k.o.k.o.k.o.k.o.',
  }),
  // Clocks: a music box in G major that ticks and tocks twice a second.
  'champion-npc_098': vary({
    tempo: 120,
    transpose: 7,
    raise: MAJOR,
    voices: { melody: { ...PLUCK, gain: 0.22 }, bass: ROUND_BASS },
    harmony: 'r:2 7 r 6 r 7 r 6',
    bass: 'R:4 F O F',
    drums: 't.h.l.h.t.h.l.h.',
  }),
  // The grande dame: a singer's waltz in B minor.
  'champion-npc_099': vary({
    tempo: 132,
    transpose: -1,
    lilt: WALTZ,
    voices: { melody: { ...HORN, gain: 0.13, vibrato: 0.4 }, bass: ROUND_BASS },
    harmony: 'r:4 123 123:8',
    bass: 'R:8 O',
    drums: 'c...b...b...b.b.',
    sections: tunes,
  }),
};
