// Sets up whatever is missing, and builds dist/.
import { rmSync } from 'node:fs';
import { buildWasm } from './cmake.mjs';
import { installFromNpm } from './installers.mjs';
import { announce, run } from './programs.mjs';

installFromNpm('.');
buildWasm();

announce('Bundling');
rmSync('dist', { recursive: true, force: true });
run([process.execPath, 'scripts/bundle.mjs']);

announce('Writing the type declarations');
run(['npx', 'tsc', '--project', 'scripts/tsconfig.types.json']);
