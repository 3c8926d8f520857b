// The three sources that set-up installs from: npm, conda-forge and the system's apt.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { announce, findProgram, run } from './programs.mjs';

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'logit-lab');

/**
 * @param {string} file
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function lockedPackages(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/**
 * Brings a folder's node_modules into line with its lock file, unless it is already.
 * @param {string} folder
 */
export function installFromNpm(folder) {
  const installed = lockedPackages(join(folder, 'node_modules/.package-lock.json'));
  const isCurrent = Object.entries(lockedPackages(join(folder, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
  if (isCurrent) return;
  announce('Installing the npm packages');
  // With scripts, this would start the build again through `prepare`. `npm pack --dry-run` passes its flag down.
  run(['npm', 'install', '--no-save', '--ignore-scripts', '--include=dev', '--no-dry-run'], { cwd: folder });
}

/**
 * Puts conda-forge packages in the user's cache, and their programs at the end of the PATH.
 * @param {string[]} packages the first of them names the folder
 * @returns {string | undefined} the folder, unless there is no conda to make it with
 */
export function installFromConda(...packages) {
  const prefix = join(cache, packages[0].replace('=', '-'));
  const records = join(prefix, 'conda-meta');
  const installed = existsSync(records) ? readdirSync(records) : [];
  if (!packages.every((name) => installed.some((record) => record.startsWith(name.replace('=', '-'))))) {
    const conda = findProgram('micromamba', 'mamba', 'conda');
    if (!conda) return undefined;
    announce(`Installing ${packages.join(', ')} into ${prefix}`);
    rmSync(prefix, { recursive: true, force: true }); // what an interrupted install left
    run([conda, 'create', '--yes', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge', ...packages]);
  }
  process.env.PATH += delimiter + join(prefix, 'bin');
  return prefix;
}

let aptIsUpdated = false;

/**
 * Installs a package of Debian or Ubuntu. On another system it does nothing.
 * @param {string} name
 */
export function installFromApt(name) {
  if (!findProgram('apt-get')) return;
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo'];
  if (!asRoot.every((program) => findProgram(program))) return;
  announce(`Installing the system package ${name}`);
  const apt = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '--quiet'];
  if (!aptIsUpdated) run([...apt, 'update']);
  aptIsUpdated = true;
  run([...apt, 'install', '--yes', '--no-install-recommends', name]);
}
