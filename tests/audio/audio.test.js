import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { JINGLES, measure, MUSIC, render, SOUNDS, TRACKS } from '../../scripts/audio/measure.js';
import { soundsOf } from '../../scripts/audio/sounds.js';
import { arrangeEffect, arrangeLoop, barsOf } from '../../shell/audio/arrange.js';
import { isChordTone, pitchesOf, readBar, splitBars } from '../../shell/audio/notation.js';
import { SAMPLE_RATE } from '../../shell/audio/synth.js';

for (const { name, loops, arrange } of TRACKS) {
  test(`${name} is audible, with no clipping, gap or click`, () => {
    const samples = render(arrange());
    const { seconds, peak, rms, longestSilence, loopStep } = measure(samples);
    assert.ok(peak < 0.8, `peak ${peak}`);
    assert.ok(rms > 0.02, `RMS ${rms}`);
    if (loops) {
      assert.ok(seconds >= 25 && seconds <= 60, `${seconds} seconds`);
      assert.ok(longestSilence < 0.25, `silent for ${longestSilence} seconds`);
      assert.ok(loopStep < 0.03, `step of ${loopStep} at the loop`);
    } else {
      assert.ok(Math.abs(samples[0]) < 0.02, 'starts with a click');
      assert.ok(measure(samples.subarray(-32)).peak < 0.001, 'ends with a click');
    }
  });
}

for (const [name, score] of MUSIC) {
  test(`${name} has contrasting sections, each with melody, bass and drums`, () => {
    assert.ok(new Set(score.sections.map((section) => section.melody)).size >= 2);
    for (const section of score.sections) {
      const { melody, bass, drums } = { ...score.backing, ...section };
      for (const line of [melody, bass]) assert.ok(splitBars(line).every((bar) => readBar(bar).marks.length));
      assert.match(drums, /[a-z]/);
    }
  });
}

for (const [name, score] of [...MUSIC, ...JINGLES]) {
  test(`${name} has lines that fill their sections, and tunes that fit the chords on strong beats`, () => {
    for (const { chords, ...lines } of score.sections) {
      for (const line of Object.values({ ...score.backing, ...lines })) {
        assert.equal(splitBars(chords).length % splitBars(line).length, 0, line);
      }
    }
    const clashes = [];
    for (const { voice, number, text, steps, chordAt } of barsOf(score)) {
      if (voice !== 'melody' && voice !== 'counter') continue;
      for (const beat of [0, steps / 2]) {
        const mark = readBar(text).marks.find((each) => each.step <= beat && beat < each.step + each.steps);
        if (mark && !isChordTone(chordAt(beat), pitchesOf(mark.symbol)[0][0])) {
          clashes.push(`${mark.symbol} in bar ${number + 1} of the ${voice}`);
        }
      }
    }
    assert.deepEqual(clashes, []);
  });
}

test('a bar that does not add up is refused', () => {
  assert.throws(() => [...barsOf({ sections: [{ chords: 'C', melody: 'c5:4 d5 e5' }] })], /12 steps/);
});

/** A one-bar score at a second a beat. */
const notesOf = (changes) => [
  ...arrangeLoop({
    tempo: 60,
    voices: { melody: {}, bass: {} },
    sections: [{ chords: 'Cm', melody: 'c5:4 eb5 g5:8' }],
    ...changes,
  }).notes,
];

test('written notes are raised before they are transposed, and the backing only fills in', () => {
  const notes = notesOf({ raise: [3], transpose: 2, backing: { melody: 'c4:16', bass: 'R:16' } });
  assert.deepEqual(
    notes.map(({ pitches }) => pitches[0]),
    [74, 78, 81, 50],
  );
});

test('a lilt moves and stretches notes within their bar', () => {
  assert.deepEqual(
    notesOf({ lilt: [8, 0.5] }).map(({ start, seconds }) => [start, seconds.toFixed(2)]),
    [
      [0, '1.48'],
      [1.5, '1.48'],
      [3, '0.98'],
    ],
  );
});

test('each champion opens with the tune of the final, in a setting of their own', () => {
  const { final } = Object.fromEntries(MUSIC);
  const scores = MUSIC.filter(([name]) => /^champion-npc_09[2-9]$/.test(name)).map(([, score]) => score);
  for (const { sections } of scores) assert.equal(sections[0].melody, final.sections[0].melody);
  const traits = scores.map(({ tempo, transpose, voices, backing }) => [
    tempo,
    transpose,
    JSON.stringify(voices.melody),
    backing.drums,
  ]);
  for (const index of traits[0].keys()) assert.equal(new Set(traits.map((each) => each[index])).size, 8);
});

for (const wave of ['pulse', 'triangle']) {
  test(`a ${wave} plays a4 at 440 Hz`, () => {
    const second = render(arrangeEffect([[{ wave, gain: 0.5, sustain: 1 }, 'a4:100']])).subarray(
      0,
      SAMPLE_RATE,
    );
    const cycles = second.filter((sample, index) => sample >= 0 && second[index - 1] < 0).length;
    assert.ok(Math.abs(cycles - 440) <= 1, `${cycles} Hz`);
  });
}

test('rendering is deterministic', () => {
  const { arrange } = TRACKS.find(({ name }) => name === 'rock');
  assert.deepEqual(render(arrange()), render(arrange()));
});

test('the sounds are plain data, which a bundle can hold', () => {
  assert.deepEqual(JSON.parse(JSON.stringify(SOUNDS)), SOUNDS);
});

test('no two sounds share a name, in any bundle', () => {
  const names = TRACKS.map(({ name }) => name);
  assert.deepEqual(names, [...new Set(names)]);
});

const circuit = await soundsOf('circuit');
const chimes = Array.from({ length: 12 }, (_, index) => arrangeEffect(circuit.effects[`ring-${index}`]));

test('the chimes of a strike climb D minor pentatonic', () => {
  assert.deepEqual(
    chimes.map(({ notes }) => notes[0].pitches[0]),
    [74, 77, 79, 81, 84, 86, 89, 91, 93, 96, 98, 101],
  );
});

test('the chimes of a strike do not clip where they overlap', () => {
  for (const gap of [0.06, 0.08, 0.11]) {
    const notes = chimes.flatMap((chime, index) =>
      chime.notes.map((note) => ({ ...note, start: note.start + index * gap })),
    );
    const { peak } = measure(render({ notes, seconds: 2 }));
    assert.ok(peak < 0.8, `peak ${peak} at ${gap} seconds apart`);
  }
});

const WORLD_THEMES = ['lava', 'water', 'spirit', 'storm', 'jungle', 'frost'].map(
  (world) => `circuit-${world}`,
);

for (const name of WORLD_THEMES) {
  test(`${name} lasts 40 seconds or more, in a seven-note mode that holds the chimes of a strike`, () => {
    const { notes, seconds } = arrangeLoop(circuit.music[name]);
    assert.ok(seconds >= 40, `${seconds} seconds`);
    const voices = Object.values(circuit.music[name].voices);
    const pitched = [...notes].filter(({ instrument }) => voices.includes(instrument));
    const struck = chimes.flatMap((chime) => chime.notes);
    const scale = new Set(
      [...pitched, ...struck].flatMap(({ pitches }) => pitches.map((pitch) => pitch % 12)),
    );
    assert.equal(scale.size, 7);
  });
}

test('each world has its own tempo and lead', () => {
  const scores = WORLD_THEMES.map((name) => circuit.music[name]);
  assert.equal(new Set(scores.map(({ tempo }) => tempo)).size, scores.length);
  assert.equal(new Set(scores.map(({ voices }) => JSON.stringify(voices.melody))).size, scores.length);
});

test('the dice rattle for under half a second', () => {
  assert.ok(arrangeEffect(circuit.effects['flux-roll']).seconds < 0.5);
});

test('the player with the shared and career sounds fits in 9 KB', async (t) => {
  const entry = fileURLToPath(new URL('../../shell/audio/player.js', import.meta.url));
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['es2022', 'safari15'],
    write: false,
  });
  const sounds = await Promise.all(['classic', 'shared'].map(soundsOf));
  const bytes = gzipSync(outputFiles[0].text + JSON.stringify(sounds)).length;
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 9000);
});

test("the Circuit's own sounds fit in 7 KB", (t) => {
  const bytes = gzipSync(JSON.stringify(circuit)).length;
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 7000);
});
