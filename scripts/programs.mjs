// Finding the programs that the project needs.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The full path of the first of these programs that is on the PATH.
 * @param {...string} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Undefined leaves Playwright to use its own download. */
export function findChromium() {
  return process.env.CHROMIUM ?? findProgram('chromium', 'google-chrome');
}
