// The C++ builds, each in its own folder under build/.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, run } from './programs.mjs';
import { eigen, emscripten, googleTest, nativeCompiler, program } from './toolchain.mjs';

/**
 * @param {string} folder
 * @param {string[]} options
 * @param {string[]} launcher
 */
function build(folder, options, launcher = []) {
  const cmake = program('cmake');
  program('ninja', { conda: 'ninja', apt: 'ninja-build' });
  const eigenPackage = join(eigen(), 'share/eigen3/cmake');
  const command = [
    ...launcher,
    cmake,
    '-S',
    '.',
    '-B',
    folder,
    '-G',
    'Ninja',
    `-DEigen3_DIR=${eigenPackage}`,
    ...options,
  ];
  // CMake cannot change the compiler of a folder, so another toolchain starts afresh.
  const [record, configuration] = [join(folder, 'configuration.txt'), [process.cwd(), ...command].join('\n')];
  if (!existsSync(record) || readFileSync(record, 'utf8') !== configuration) {
    rmSync(folder, { recursive: true, force: true });
    run(command);
    writeFileSync(record, configuration);
  }
  run([cmake, '--build', folder]);
}

export function buildWasm() {
  const emcmake = join(emscripten(), 'emcmake');
  announce('Compiling the engine to WebAssembly (the first time takes a few minutes)');
  build('build/wasm', ['-DCMAKE_BUILD_TYPE=Release'], [emcmake]);
}

/**
 * @param {string} folder
 * @param {string[]} options
 */
export function buildNative(folder, options) {
  emscripten(); // The pinned one brings the libraries, so both builds use the same.
  const prefix = googleTest();
  const tools = [
    `-DCMAKE_CXX_COMPILER=${nativeCompiler()}`,
    `-DCMAKE_PREFIX_PATH=${prefix}`,
    // conda-forge's GoogleTest needs the C++ runtime beside it, which may be newer than the system's.
    `-DCMAKE_EXE_LINKER_FLAGS="-L${prefix}/lib" "-Wl,-rpath,${prefix}/lib"`,
  ];
  announce(`Compiling the C++ tests in ${folder}`);
  build(folder, [...tools, ...options]);
}
