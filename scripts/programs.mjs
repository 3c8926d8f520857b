// Finding and running other programs. Set-up uses this before any npm package is installed.
import { spawnSync } from 'node:child_process';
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

/** @param {string} step */
export function announce(step) {
  console.log(`\n▸ ${step}`);
}

/**
 * Ends the script with one line, and no stack trace.
 * @param {string} reason
 * @returns {never}
 */
export function stop(reason) {
  console.error(reason);
  process.exit(1);
}

/**
 * Runs a command with its output shown, and ends the script if it fails.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run([program, ...parameters], options) {
  const { status, error } = spawnSync(program, parameters, { stdio: 'inherit', ...options });
  if (status !== 0) stop(error?.message ?? `Failed: ${program} ${parameters.join(' ')}`);
}
