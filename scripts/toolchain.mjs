// Finds each tool and library, and installs what is missing. docs/development.md describes the routes.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { installFromApt, installFromConda } from './installers.mjs';
import { findProgram, run, stop } from './programs.mjs';

const RECENT_EMSCRIPTEN = 4;

/**
 * @param {string} name
 * @param {() => string | undefined} find
 * @param {{ conda?: string, apt: string }} packages
 */
function need(name, find, { conda, apt }) {
  if (!find() && !(conda && installFromConda(conda))) installFromApt(apt);
  return find() ?? stop(`Please install ${name} (on Debian and Ubuntu, the package ${apt}) and try again.`);
}

/**
 * @param {string} name
 * @param {{ conda?: string, apt: string }} [packages]
 */
export function program(name, packages = { conda: name, apt: name }) {
  return need(name, () => findProgram(name), packages);
}

/**
 * The installation prefix that holds a header, among those whose programs are on the PATH. The pinned ones come
 * last there, and win.
 * @param {string} header
 */
function findPrefix(header) {
  const prefixes = (process.env.PATH ?? '').split(delimiter).map(dirname);
  return prefixes.findLast((prefix) => existsSync(join(prefix, 'include', header)));
}

export const eigen = () =>
  need('Eigen 3.4 or later', () => findPrefix('eigen3/Eigen/Core'), { conda: 'eigen=5.0.1', apt: 'libeigen3-dev' });

export const googleTest = () =>
  need('GoogleTest', () => findPrefix('gtest/gtest.h'), { conda: 'gtest', apt: 'libgtest-dev' });

export const nativeCompiler = () =>
  need('a C++20 compiler', () => process.env.CXX ?? findProgram('c++', 'g++', 'clang++'), { apt: 'g++' });

/** The folder that holds emcc and emcmake. */
export function emscripten() {
  const onPath = findProgram('emcc');
  if (
    onPath &&
    Number.parseInt(execFileSync(onPath, ['-dumpversion'], { encoding: 'utf8' }), 10) >= RECENT_EMSCRIPTEN
  ) {
    return dirname(onPath);
  }
  const pinned = installFromConda('emscripten=4.0.9', 'eigen=5.0.1', 'gtest', 'cmake', 'ninja');
  if (pinned) {
    // The package pins Binaryen 117, which lacks an option that an optimised link passes.
    process.env.EM_BINARYEN_ROOT = installFromConda('binaryen=121');
    return join(pinned, 'bin');
  }
  // Debian's Emscripten loads Debian's Node modules, which any other Node has to be told of.
  process.env.NODE_PATH = '/usr/share/nodejs';
  return dirname(need('Emscripten or micromamba', () => findProgram('emcc'), { apt: 'emscripten' }));
}

/**
 * Versions differ in what they report, so the linters ask for one.
 * @param {string} name
 * @param {number} version
 */
export function llvmTool(name, version) {
  const onPath = findProgram(`${name}-${version}`);
  if (onPath) return onPath;
  const prefix =
    installFromConda(`clang-tools=${version}`) ?? stop(`Please install ${name} ${version}, or micromamba.`);
  return join(prefix, 'bin', name);
}

export const findFirefox = () => process.env.FIREFOX ?? findProgram('firefox', 'firefox-esr');

export const firefox = () => need('Firefox', findFirefox, { apt: 'firefox-esr' });

export async function chromium() {
  const playwrights = (await import('@playwright/test')).chromium.executablePath();
  const find = () => process.env.CHROMIUM ?? findProgram('chromium', 'google-chrome') ?? [playwrights].find(existsSync);
  // Only Debian packages the browser itself: Ubuntu's package is a stub for a snap.
  const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!find() && !isDebian) run(['npx', 'playwright', 'install', '--with-deps', 'chromium']);
  return need('Chromium', find, { apt: 'chromium' });
}
