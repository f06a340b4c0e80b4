import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * As xz, which is a quarter smaller than the gzip that is all that some hosts offer. The build has CMake, and it has xz.
 * @param {Uint8Array} contents
 */
export function compressed(contents) {
  const folder = mkdtempSync(join(tmpdir(), 'srps-'));
  const [from, to] = [join(folder, 'plain'), join(folder, 'packed')];
  writeFileSync(from, contents);
  execFileSync('cmake', [`-DFROM=${from}`, `-DTO=${to}`, '-P', 'cmake/compress.cmake']);
  const packed = readFileSync(to);
  rmSync(folder, { recursive: true });
  return packed;
}
