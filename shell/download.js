import { tr } from './words.js';

/**
 * Fetches files together, each with its own promise, and reports the share of all their bytes that has arrived.
 * @param {{ name: string, size: number }[]} files
 * @param {(share: number) => void} onProgress
 */
export function downloadAll(files, onProgress) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  return files.map(async ({ name, size }) => {
    const response = await fetch(name);
    if (!response.ok || !response.body)
      throw new Error(tr('{name} could not be fetched (HTTP {status})', { name, status: response.status }));
    const reader = response.body.getReader();
    const bytes = new Uint8Array(size);
    let length = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      if (length + chunk.value.length <= size) bytes.set(chunk.value, length);
      length += chunk.value.length;
      arrived += chunk.value.length;
      onProgress(arrived / total);
    }
    if (length !== size) throw new Error(tr('{name} has {length} bytes, not {size}', { name, length, size }));
    return bytes;
  });
}
