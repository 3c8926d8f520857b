import type { Client } from '../../wasm/types/jobs.ts';
import type { Run, Status } from '../../wasm/types/run.ts';
import type { Description } from '../../wasm/types/scene.ts';
import type { LabProblem } from './scenario/scenario.ts';

/** What came of a problem. */
export interface Outcome {
  problem: LabProblem;
  description: Description;
  /** Null with no rows to train on. */
  run: Run | null;
  /** From 0 to 1, which it reaches only when the run is whole. */
  progress: number;
}

export function trainingRows({ description }: Outcome): number {
  return description.classCounts.reduce((sum, count) => sum + count, 0);
}

/** How many classes have a row to train on. */
export function classesPresent({ description }: Outcome): number {
  return description.classCounts.filter((count) => count > 0).length;
}

export function isUnstable(status: Status): boolean {
  return status === 'unstable' || status === 'overflowed';
}

/** Each snapshot that is drawn costs the worker a pass over the rows, which the run has to wait for. */
const streamMilliseconds = 100;

export async function computeOutcome(
  client: Client,
  problem: LabProblem,
  signal: AbortSignal,
  publish: (partial: Outcome) => void,
): Promise<Outcome> {
  const options = { priority: 'run', signal } as const;
  const described = client.request('describe', problem, options);
  let due = 0;
  const onProgress = (fraction: number, snapshot: Run | undefined) => {
    if (!snapshot || performance.now() < due) return;
    due = performance.now() + streamMilliseconds;
    const progress = Math.min(fraction, 0.999);
    // A refusal reaches the caller below.
    described.then(
      (description) => publish({ problem, description, run: snapshot, progress }),
      () => {},
    );
  };
  const trained = problem.data.y.length > 0 ? client.request('run', problem, { ...options, onProgress }) : null;
  const [description, run] = await Promise.all([described, trained]);
  return { problem, description, run, progress: 1 };
}
