import { computed } from '@preact/signals-core';
import { objectiveSettings, type SettingName } from '../../wasm/settings.ts';
import type { Fit } from '../../wasm/types/fit.ts';
import type { Run } from '../../wasm/types/run.ts';
import { Follower } from './follower.ts';
import { boundaryResolution, type Frame } from './frame.ts';
import type { Lab } from './lab.ts';
import { classesPresent } from './outcome.ts';
import { stopBefore } from './path.ts';
import { equal, steady } from './scenario/equal.ts';
import {
  isTable,
  type LabProblem,
  type LabSettings,
  modelOf,
  openingSettings,
  problemOf,
  sameShape,
} from './scenario/scenario.ts';
import { pinnedProblem } from './scenario/test-rows.ts';

export interface PinnedRun {
  settings: LabSettings;
  run: Run;
}

/** The optimum depends on the objective alone, so it stays fresh while α or the optimiser changes. */
export function objectiveOf({ data, settings }: LabProblem): LabProblem {
  const objective = Object.entries(settings).filter(([name]) => objectiveSettings.includes(name as SettingName));
  return problemOf(data, { ...openingSettings, ...Object.fromEntries(objective) });
}

/** What follows the visible run when it is ready: the optimum, the diagnosis and the pinned runs. */
export function createInsights(lab: Lab) {
  const background = (signal: AbortSignal) => ({ priority: 'background', signal }) as const;

  /** The problem on screen, where it has two classes to tell apart and someone is looking. */
  const problem = computed(() => {
    const outcome = lab.outcome.value;

    return outcome && classesPresent(outcome) > 1 && lab.onScreen.value ? outcome.problem : null;
  });

  const fitted = new Follower(
    () => problem.value && objectiveOf(problem.value),
    async (objective, signal) => ({
      objective,
      fit: await lab.client.request('fit', objective, background(signal)),
    }),
  );

  const sourced = () => problem.value && { ...problem.value, table: isTable(problem.value.data) };

  /** The one verdict on convergence. Where `fit` refuses there is none, and `fitted.error` says why. */
  const verdict = new Follower(sourced, async (input, signal) => ({
    objective: objectiveOf(input),
    ...(await lab.client.request('arrival', input, background(signal))),
  }));

  function convergedAt(iteration: number): boolean {
    const run = lab.outcome.value?.run;
    if (verdict.error) return run?.status === 'converged' && iteration === run.iterations;
    return iteration >= (verdict.value?.from ?? Number.POSITIVE_INFINITY);
  }

  /** A stale fit is kept, dimmed, only while its weights still mean the same. */
  const shownFit = computed(() => {
    const [answer, shown] = [fitted.value, lab.frame.value?.outcome.problem];
    const fits = answer && shown && answer.objective.data.features === shown.data.features;
    return fits && sameShape(answer.objective, shown) ? answer : null;
  });

  /** With several classes many weights are equally good, and these are the nearest to the run. */
  const optimum = computed((): Fit | null => {
    const answer = shownFit.value;
    if (!answer) return null;
    const nearest = answer.objective.data.classes.length > 2 ? verdict.value : null;
    return nearest && equal(nearest.objective, answer.objective)
      ? { ...answer.fit, weights: nearest.optimum }
      : answer.fit;
  });

  const diagnosis = new Follower(sourced, async (input, signal) => ({
    data: input.data,
    ...(await lab.client.request('diagnose', input, background(signal))),
  }));

  const pinned = new Follower(
    () => {
      const { pins } = lab.view;
      const present = problem.value;
      return present && pins.length > 0
        ? { data: present.data, pins: pins.map((pin) => ({ settings: pin, problem: pinnedProblem(present, pin) })) }
        : null;
    },
    async ({ data, pins }, signal) => {
      // A pin that these rows refuse, such as one with the logarithm of a negative number, is merely left undrawn.
      const train = async ({ settings, problem }: (typeof pins)[number]) => ({
        settings,
        run: await lab.client.request('run', problem, background(signal)),
      });
      const runs = await Promise.allSettled(pins.map(train));
      return { data, runs: runs.flatMap((run) => (run.status === 'fulfilled' ? [run.value] : [])) };
    },
  );

  /** One entry for each of the view's pins, null until its run is ready. */
  const pins = steady((): (PinnedRun | null)[] => {
    const [answer, shown] = [pinned.value, lab.frame.value?.outcome.problem.data];
    const fits = answer?.data.features === shown?.features && answer?.data.classes === shown?.classes;
    return lab.view.pins.map((pin) => (fits && answer?.runs.find(({ settings }) => settings === pin)) || null);
  });

  /** The exact answer (`pin` is null) and the pinned runs at the playhead. */
  function modelsBeside({ outcome: { problem }, iteration }: Frame) {
    const exact = lab.view.showExact && lab.shows('exact') ? shownFit.value?.fit.weights : null;
    const models = exact ? [{ pin: null as number | null, problem, weights: exact }] : [];
    pins.value.forEach((entry, pin) => {
      if (!entry) return;
      const weights = lab.playback.atEnd ? entry.run.weights : stopBefore(entry.run, iteration).weights;
      models.push({ pin, problem: problemOf(problem.data, entry.settings), weights });
    });
    return models;
  }

  /** Their boundaries on a slice. */
  const comparisons = new Follower(
    () => {
      const frame = lab.frame.value;
      if (!frame?.moment || frame.picture.kind !== 'slice') return null;
      const models = modelsBeside(frame).map(({ pin, problem, weights }) => ({ pin, ...modelOf(problem, weights) }));
      const { slice, threshold } = frame;
      return models.length > 0 ? { models, slice, threshold, resolution: boundaryResolution } : null;
    },
    async (input, signal) => {
      const boundaries = await lab.client.request('boundaries', input, { priority: 'frame', signal });
      return input.models.map(({ pin }, index) => ({ pin, boundary: boundaries[index] }));
    },
    { patience: Number.POSITIVE_INFINITY },
  );

  return { problem, fitted, verdict, convergedAt, optimum, diagnosis, pinned, pins, modelsBeside, comparisons };
}

export type Insights = ReturnType<typeof createInsights>;
