// Checks the format, lint and types of all the code. It needs a build, for the types that Emscripten writes.
import { execFile, execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildWasm } from './cmake.mjs';
import { installFromNpm } from './installers.mjs';
import { announce, run, stop } from './programs.mjs';
import { eigen, emscripten, googleTest, llvmTool } from './toolchain.mjs';

/** @param {string[]} folders */
function cppFiles(...folders) {
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)))
    .filter((file) => /\.[ch]pp$/.test(file));
}

/**
 * The one file through which CMake compiles a target. Checking it, not each source, goes through Eigen once.
 * @param {string} target
 */
const unityFile = (target) => `build/wasm/CMakeFiles/${target}.dir/Unity/unity_0_cxx.cxx`;

/**
 * Runs clang-tidy on several files at once. Headers are checked through the sources that include them.
 * @param {string} clangTidy
 * @param {string[]} files
 * @param {string[]} flags
 */
async function tidy(clangTidy, files, flags) {
  const queue = files.filter((file) => !file.endsWith('.hpp'));
  const common = [
    '-std=c++20',
    `-I${process.cwd()}`,
    `-isystem${join(eigen(), 'include/eigen3')}`,
    '-DEIGEN_DONT_VECTORIZE',
  ];
  async function work() {
    for (let file = queue.shift(); file; file = queue.shift()) {
      console.log(file);
      await promisify(execFile)(clangTidy, ['--quiet', file, '--', ...common, ...flags]).catch((error) => {
        console.error(error.stdout || error.message);
        process.exitCode = 1;
      });
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

installFromNpm('.');
buildWasm();
if (!existsSync('build/wasm/logit.d.ts')) stop('The type check needs Emscripten 4: please install it, or micromamba.');

announce('Biome');
run(['npx', 'biome', 'ci', '--error-on-warnings', '.']);

announce('TypeScript');
run(['npx', 'tsc']);

announce('clang-format');
const clangFormat = llvmTool('clang-format', 14);
run([clangFormat, '--dry-run', '--Werror', ...cppFiles('core', 'wasm', 'tests/core')]);

announce('clang-tidy');
const coreParts =
  readFileSync('CMakeLists.txt', 'utf8').match(/(?<=^add_core_part\()\w+/gm) ?? stop('No parts of core/.');
const nativeFiles = [...coreParts.map(unityFile), ...cppFiles('tests/core')];
await tidy(llvmTool('clang-tidy', 14), nativeFiles, [`-idirafter${join(googleTest(), 'include')}`]);

// Version 14 cannot parse Emscripten's headers, so the bindings get the version of the compiler that builds them.
const wasmFlags = execFileSync(join(emscripten(), 'em++'), ['--cflags', '-msimd128', '-fwasm-exceptions'], {
  encoding: 'utf8',
});
await tidy(llvmTool('clang-tidy', 21), [unityFile('logit')], wasmFlags.trim().split(' '));
