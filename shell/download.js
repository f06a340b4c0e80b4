import { XzReadableStream } from 'xz-decompress';
import { tr } from './words.js';

/** @param {(bytes: number) => void} onChunk */
const counter = (onChunk) =>
  new TransformStream({
    transform(chunk, onward) {
      onChunk(chunk.length);
      onward.enqueue(chunk);
    },
  });

/**
 * Fetches xz files together, each with its own promise, and unpacks them as they arrive.
 * @param {Download[]} files
 * @param {(share: number) => void} onProgress of all their bytes
 */
export function downloadAll(files, onProgress) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  return files.map(async ({ name }) => {
    const response = await fetch(name);
    if (!response.ok || !response.body)
      throw new Error(tr('{name} could not be fetched (HTTP {status})', { name, status: response.status }));
    const packed = response.body.pipeThrough(
      counter((bytes) => onProgress(Math.min((arrived += bytes) / total, 1))),
    );
    try {
      return new Uint8Array(await new Response(new XzReadableStream(packed)).arrayBuffer());
    } catch (cause) {
      throw new Error(tr('{name} did not arrive whole', { name }), { cause });
    }
  });
}
