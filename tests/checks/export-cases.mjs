// The problems whose exported scripts are run, each with the engine's own answer.
import { instantiate } from '../../wasm/core.ts';
import { jobs } from '../../wasm/jobs/list.ts';
import { compiledModule } from '../../wasm/module.ts';
import { drain, Workspace } from '../../wasm/workspace.ts';
import { numpyScript, scikitLearnScript } from '../../web/features/export/python.ts';
import { rScript } from '../../web/features/export/r.ts';
import { DATA_FILE, needsDataFile, rowOf } from '../../web/features/export/script.ts';

const NAMES = ['a "b"', 'C:\\new', "'); stop('", '密度 (g/cm³)', 'two\nlines\0', '`#{$x}%s`', '"""', 'y', 'y', '🐧'];

/** Overlapping classes, on features of the given sizes. A size of 0 makes a constant feature. */
function makeData(rows, sizes, classes = 2) {
  let state = 12345;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const y = Uint8Array.from({ length: rows }, (_, i) => i % classes);
  const row = (k) => sizes.map((size, j) => (size ? size * (random() + random() + 0.3 * Math.cos(2 * k + j)) : 0.7));
  return { x: Float64Array.from([...y].flatMap(row)), y, featureCount: sizes.length };
}

const two = makeData(90, [1, 2]);
const three = makeData(150, [1, 2], 3);
const uneven = makeData(120, [40, 60_000, 0.5]);
const split = { testFraction: 0.3, splitSeed: 5 };

/** Problems for all three scripts. */
const objectives = {
  plain: [two, {}],
  'one feature': [makeData(40, [3]), { lambda: 0.5, degree: 1 }],
  'L2, degree 6': [two, { lambda: 1, degree: 6, alpha: 1e-5 }],
  'L1, degree 3, standardised': [two, { lambda: 0.7, penalty: 'l1', degree: 3, standardize: true }],
  'L1, summed, split': [two, { lambda: 2, penalty: 'l1', reduction: 'sum', alpha: 0.001, initial: 'ones', ...split }],
  'degree 2 of three features, split': [makeData(200, [1, 2, 1]), { degree: 2, standardize: true, ...split }],
  'uneven sizes': [uneven, { alpha: 1e-10 }],
  'uneven sizes, L2': [uneven, { lambda: 3, alpha: 1e-10 }],
  'uneven sizes, L1': [uneven, { lambda: 1, penalty: 'l1', alpha: 1e-10 }],
  'a constant feature': [makeData(60, [1, 0, 2]), { lambda: 1, standardize: true, initial: [0.1, 0.2, 0.3, -0.4] }],
  'three classes': [three, { initial: 'random', seed: 3 }],
  'three classes, L1': [three, { lambda: 1.5, penalty: 'l1', standardize: true, degree: 2 }],
  'five classes, L2, split': [makeData(200, [1, 2, 3], 5), { lambda: 2, reduction: 'sum', alpha: 2e-4, ...split }],
  'rows in a file': [makeData(9000, [1, 2]), { lambda: 1, iterations: 50, ...split }],
};

/** Problems that differ only in how they descend. */
const descents = {
  'one row a step': [two, { optimizer: 'stochastic', seed: 7, initial: 'random', ...split }],
  'one row a step, L1': [three, { optimizer: 'stochastic', lambda: 1, penalty: 'l1', seed: -2, alpha: 0.03 }],
  'mini-batches': [three, { optimizer: 'stochastic', batchSize: 32, lambda: 2, reduction: 'sum', alpha: 0.001 }],
  'one whole batch': [two, { optimizer: 'stochastic', batchSize: 500 }],
  momentum: [two, { optimizer: 'momentum', lambda: 1, degree: 2, standardize: true, initial: 'ones' }],
  Adam: [three, { optimizer: 'adam', alpha: 0.01, lambda: 1, iterations: 200, initial: 'random' }],
  Newton: [uneven, { optimizer: 'newton', iterations: 30 }],
  'Newton, backtracking': [two, { optimizer: 'newton', iterations: 3, initial: [3, 2, 1], reduction: 'sum' }],
  'Newton, three classes': [three, { optimizer: 'newton', iterations: 2, degree: 2 }],
  'Newton, three classes, L2': [three, { optimizer: 'newton', iterations: 4, lambda: 1, initial: 'random' }],
  'a tolerance': [two, { tolerance: 0.01, iterations: 5000 }],
};

export async function* cases(filter) {
  const workspace = new Workspace(await instantiate(await compiledModule()));
  const ask = (job, input) => drain(workspace.perform(jobs[job], input));
  for (const [title, [data, settings]] of Object.entries({ ...objectives, ...descents })) {
    const { terms, heldOut } = ask('describe', { data, settings });
    const run = ask('run', { data, settings });
    const subject = {
      data,
      settings,
      heldOut,
      classCount: Math.max(...data.y) + 1,
      termNames: terms.map((_, j) => NAMES[j % NAMES.length]),
      start: run.path.weights.subarray(0, run.weights.length),
      iterations: run.iterations,
    };
    const files = needsDataFile(data)
      ? { [DATA_FILE]: Array.from(data.y, (_, i) => rowOf(subject, i)).join('\n') }
      : {};
    const scripts = [['NumPy', 'py', numpyScript, { loss: run.loss.at(-1), weights: run.weights }]];
    if (title in objectives) {
      const fit = ask('fit', { data, settings });
      scripts.push(['scikit-learn', 'py', scikitLearnScript, fit], ['R', 'R', rScript, fit]);
    }
    for (const [language, extension, write, { loss, weights }] of scripts) {
      const name = `${language}: ${title}`;
      if (filter.test(name)) yield { name, extension, script: write(subject), files, loss, weights };
    }
  }
}
