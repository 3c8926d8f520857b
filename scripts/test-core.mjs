// Builds and runs the GoogleTest cases. Usage: node scripts/test-core.mjs [--sanitize] [GoogleTest's own flags]
import { buildNative } from './cmake.mjs';
import { announce, run } from './programs.mjs';

const flags = process.argv.slice(2);
const [folder, options] = flags.includes('--sanitize')
  ? ['build/sanitize', ['-DLOGIT_SANITIZE=ON', '-DCMAKE_CXX_FLAGS=-Og -g1']]
  : ['build/native', ['-DCMAKE_CXX_FLAGS=-O1']];

buildNative(folder, options);
announce(`Running the C++ tests in ${folder}`);
run([`${folder}/logit_tests`, '--gtest_brief=1', ...flags.filter((flag) => flag !== '--sanitize')]);
