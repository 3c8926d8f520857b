import 'logit-lab'; // harmless without a document, as in server-side rendering
import { loadEngine } from 'logit-lab/engine';
import { readTable } from 'logit-lab/table';

const { x, y } = await readTable(new TextEncoder().encode('hours,passed\n1,0\n2,1\n3,0\n4,1\n'));
const engine = await loadEngine();
const run = engine.train({ x, y }, { alpha: 0.5, iterations: 5000 });
const gap = run.loss[5000] - engine.fit({ x, y }).loss;
if (!(Math.abs(gap) < 1e-9)) throw new Error(`The run ends ${gap} above the optimum.`);
console.log(`The engine trains in Node, to the weights ${run.weights}.`);

// @ts-expect-error The types know the settings.
export const misspelt = () => engine.train({ x, y }, { alfa: 0.5 });
