// Runs the scripts that "Copy as code" gives, and holds their results against the engine's.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from '../../scripts/plugins.mjs';
import { findProgram, stop } from '../../scripts/programs.mjs';

const TOLERANCE = 1e-6;
const python = process.env.PYTHON ?? findProgram('python3', 'python');
const rscript = process.env.RSCRIPT ?? findProgram('Rscript');
if (!python) stop('Put python3, with NumPy and scikit-learn, on the PATH, or name it in PYTHON.');
if (!rscript) stop('Put Rscript, with glmnet, on the PATH, or name it in RSCRIPT.');

const folder = mkdtempSync(join(tmpdir(), 'logit-lab-exports-'));
const code = await bundle(fileURLToPath(new URL('export-cases.mjs', import.meta.url)), 'es');
writeFileSync(join(folder, 'cases.mjs'), code);
const { cases } = await import(join(folder, 'cases.mjs'));

const runners = {
  py: [python, '\nprint("RESULT", loss, *theta.ravel().tolist())\n'],
  R: [rscript, '\ncat("RESULT", sprintf("%.17g", c(loss, theta)), "\\n")\n'],
};

/** The loss, then the weights. */
function run(script, extension) {
  const [program, printResult] = runners[extension];
  writeFileSync(join(folder, `script.${extension}`), script + printResult);
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  const { stdout, stderr } = spawnSync(program, [`script.${extension}`], { cwd: folder, encoding: 'utf8', env });
  const result = /^RESULT (.*)/m.exec(stdout)?.[1];
  return { values: result?.trim().split(' ').map(Number) ?? [], warnings: stderr.trim() };
}

const filter = new RegExp(process.argv[2] ?? '');
let [count, failed] = [0, 0];
for await (const { name, extension, script, files, loss, weights } of cases(filter)) {
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  const { values, warnings } = run(script, extension);
  const scale = Math.max(...weights.map(Math.abs));
  const errors = [values[0] / loss - 1, ...Array.from(weights, (weight, j) => (values[j + 1] - weight) / scale)];
  const error = Math.max(...errors.map(Math.abs));
  const agrees = error <= TOLERANCE && values.length === weights.length + 1;
  console.log(`${agrees ? 'ok  ' : 'FAIL'} ${error.toExponential(0).padEnd(6)} ${name}`);
  if (warnings) console.log(warnings.replace(/^/gm, '       '));
  count++;
  if (!agrees) failed++;
}
rmSync(folder, { recursive: true });
if (failed > 0 || count === 0) stop(`${failed} of ${count} scripts disagree with the engine.`);
console.log(`All ${count} scripts agree with the engine to ${TOLERANCE}.`);
