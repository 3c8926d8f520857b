import type * as Bound from '../../build/wasm/logit.js';
import type { Diagnosis, DiagnosisCode, Remedy, RemedyCode } from '../types/diagnosis.ts';
import { defaultSettings, type Problem, type Settings } from '../types/problem.ts';
import { finish, type Steps, type Workspace } from '../workspace.ts';
import { sharedRun } from './descent.ts';
import { sharedFit } from './exact.ts';

// In the order of the enums in core/analysis/diagnosis/diagnosis.hpp.
const findings: DiagnosisCode[] = [
  'converged',
  'descending',
  'alphaTooLarge',
  'alphaTooSmall',
  'tooFewIterations',
  'badlyScaled',
  'separated',
  'quasiSeparated',
  'needsMoreTerms',
  'overfitting',
];
const cures: RemedyCode[] = [
  'lowerAlpha',
  'raiseAlpha',
  'moreIterations',
  'standardize',
  'useNewton',
  'addOverlap',
  'addPenalty',
  'raiseDegree',
];

function toSettings([alpha, iterations, standardize, lambda, degree, l1]: Float64Array) {
  return { alpha, iterations, standardize: standardize === 1, lambda, degree, penalty: l1 === 1 ? 'l1' : 'l2' };
}

function toRemedy(diagnosis: Bound.Diagnosis, index: number, problem: Problem): Remedy {
  const code = cures[diagnosis.cure(index)];
  const changes = Object.entries(toSettings(diagnosis.settings(index))).filter(([name, value]) => {
    const setting = name as keyof ReturnType<typeof toSettings>;
    return value !== (problem.settings[setting] ?? defaultSettings[setting]);
  });
  const settings: Settings = Object.fromEntries(changes);
  if (code === 'useNewton') settings.optimizer = 'newton';
  if (code === 'raiseDegree' && typeof problem.settings.initial === 'object') settings.initial = 'zeros';

  const { featureCount } = problem.data;
  const values = Array.from(diagnosis.rows(index));
  const rows: Remedy['rows'] = [];
  while (values.length > 0) rows.push({ x: values.splice(0, featureCount), y: values.splice(0, 1)[0] });
  return { code, settings, rows };
}

export function* diagnose(workspace: Workspace, problem: Problem): Steps<Diagnosis> {
  const run = yield* finish(yield* sharedRun(workspace, problem));
  const fit = yield* sharedFit(workspace, problem);
  const diagnosis = yield* finish(workspace.own(new workspace.core.Diagnosis(run, fit)));
  const more = diagnosis.moreIterations();
  return {
    code: findings[diagnosis.finding()],
    gap: diagnosis.gap(),
    moreIterations: Number.isFinite(more) ? more : null,
    remedies: Array.from({ length: diagnosis.remedyCount() }, (_, index) => toRemedy(diagnosis, index, problem)),
  };
}

export function* suggest(workspace: Workspace, problem: Problem): Steps<Settings> {
  // Whether to standardise is part of the answer, so it starts from raw terms.
  const raw = { data: problem.data, settings: { ...problem.settings, standardize: false } };
  const design = yield* workspace.design(raw);
  const suggestion = yield* finish(
    workspace.own(new workspace.core.Suggestion(design, workspace.settings(raw.settings))),
  );
  const { alpha, iterations, standardize } = toSettings(suggestion.settings());
  return { alpha, iterations, standardize };
}
