// Times `engine.train` and its peers on one case. It runs in a fresh Node process or browser context each time.
import { loadEngine } from '../../dist/engine.js';
import { makeData } from './data.mjs';
import { assertAgrees, bestTime, timeOnce } from './measure.mjs';
import {
  loadTensorFlow,
  mlLogisticRegression,
  plainTensorFlowLogistic,
  tensorFlowLogistic,
  tensorFlowSoftmax,
} from './peers/libraries.mjs';
import { fullBatchLoop, stochasticLoop } from './peers/loops.mjs';
import { carefulLogistic, carefulSoftmax, tunedLogistic } from './peers/objectives.mjs';

const SINGLE_PRECISION = 1e-2; // sums of a million float32 values drift
const SLOW_PEER_CELLS = 5e6;
const ROUNDS = 3;

function peersFor({ rows, features }, { optimizer = 'batch', classes, iterations }) {
  // Another shuffle takes another path, so only the losses can agree, and only roughly.
  if (optimizer === 'stochastic')
    return [{ name: 'careful loop', train: stochasticLoop, tolerance: 0.03, shuffles: true }];
  if (classes > 2) {
    return [
      { name: 'careful loop', train: fullBatchLoop(carefulSoftmax) },
      { name: 'TensorFlow.js', train: tensorFlowSoftmax, tolerance: SINGLE_PRECISION },
    ];
  }
  const loops = [
    { name: 'careful loop', train: fullBatchLoop(carefulLogistic) },
    { name: 'tuned loop', train: fullBatchLoop(tunedLogistic) },
  ];
  if (optimizer !== 'batch') return loops;
  // The slowest peer would take minutes on large data, so it takes fewer steps there.
  const steps = Math.min(iterations, Math.ceil(SLOW_PEER_CELLS / (rows * features)));
  return [
    ...loops,
    { name: 'TensorFlow.js', train: plainTensorFlowLogistic, tolerance: SINGLE_PRECISION },
    { name: 'tuned TensorFlow.js', train: tensorFlowLogistic, tolerance: SINGLE_PRECISION },
    { name: 'ml-logistic-regression', train: mlLogisticRegression, steps },
  ];
}

/** Returns milliseconds an iteration, from whole calls, copying included. */
export default async function contest({ shape, settings, tensorFlowWasm }) {
  const data = makeData(shape);
  const engine = await loadEngine();
  const first = timeOnce(() => engine.train(data, settings));

  await loadTensorFlow(tensorFlowWasm);
  const entrants = { ours: { call: () => engine.train(data, settings), steps: settings.iterations } };
  for (const { name, train, tolerance = 1e-8, shuffles, steps = settings.iterations } of peersFor(shape, settings)) {
    const own = { ...settings, iterations: steps };
    const expected = steps === settings.iterations ? first.result : engine.train(data, own);
    train(data, { ...own, iterations: 1 }, expected.lossIterations); // A peer's time never includes its warming up.
    const check = ({ weights, loss }) => {
      if (!shuffles) assertAgrees(`${name}'s weights`, weights, expected.weights, tolerance);
      if (loss) assertAgrees(`${name}'s loss`, [loss.at(-1)], [expected.loss.at(-1)], tolerance);
    };
    entrants[name] = { call: () => train(data, own, expected.lossIterations), steps, check };
  }

  // All take turns, so that a busy spell, such as a browser's start, does not count against one alone.
  const times = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, { call, steps, check }] of Object.entries(entrants)) {
      let result;
      const ms = bestTime(() => {
        result = call();
      });
      times[name] = Math.min(times[name] ?? Infinity, ms / steps);
      check?.(result);
    }
  }
  const { ours, ...peers } = times;
  return { first: first.ms / settings.iterations, ours, peers };
}
