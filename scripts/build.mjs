// Sets up whatever is missing, and builds dist/.
import { buildWasm } from './cmake.mjs';
import { installFromNpm } from './installers.mjs';
import { announce, run } from './programs.mjs';

installFromNpm('.');
buildWasm();

announce('Bundling');
run([process.execPath, 'scripts/bundle.mjs']);

announce('Writing the type declarations');
run(['npx', 'tsc', '--project', 'scripts/tsconfig.types.json']);
