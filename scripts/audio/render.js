// Writes every piece and sound, or those named, to build/audio/ as WAV, and prints their levels.
import { mkdirSync, writeFileSync } from 'node:fs';
import { SAMPLE_RATE } from '../../shell/audio/synth.js';
import { measure, render, TRACKS } from './measure.js';

const FOLDER = 'build/audio';
const HEADER_BYTES = 44;

/** @param {Float32Array} samples */
function toWav(samples) {
  const wav = Buffer.alloc(HEADER_BYTES + 2 * samples.length);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // size of the format chunk
  wav.writeUInt16LE(1, 20); // PCM
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(SAMPLE_RATE, 24);
  wav.writeUInt32LE(2 * SAMPLE_RATE, 28); // bytes a second
  wav.writeUInt16LE(2, 32); // bytes a sample
  wav.writeUInt16LE(16, 34); // bits a sample
  wav.write('data', 36);
  wav.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, index) => {
    wav.writeInt16LE(Math.round(32767 * Math.max(-1, Math.min(1, sample))), HEADER_BYTES + 2 * index);
  });
  return wav;
}

/**
 * @param {string} name
 * @param {string[]} cells
 */
const printRow = (name, cells) =>
  console.log(name.padEnd(18) + cells.map((cell) => cell.padStart(11)).join(''));

const names = process.argv.slice(2);
const unknown = names.filter((name) => !TRACKS.some((track) => track.name === name));
if (unknown.length > 0) {
  console.error(`No piece or sound is called ${unknown.join(', ')}`);
  process.exit(2);
}

mkdirSync(FOLDER, { recursive: true });
printRow('', ['seconds', 'peak', 'RMS', 'silence', 'loop step']);
for (const { name, arrange } of TRACKS) {
  if (names.length > 0 && !names.includes(name)) continue;
  const samples = render(arrange());
  writeFileSync(`${FOLDER}/${name}.wav`, toWav(samples));
  const { seconds, peak, rms, longestSilence, loopStep } = measure(samples);
  printRow(
    name,
    [seconds, peak, rms, longestSilence, loopStep].map((figure) => figure.toFixed(3)),
  );
}
