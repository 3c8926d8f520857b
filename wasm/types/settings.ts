// Every setting, described once. Its type, its default, its checks and what it invalidates in the cache all follow from
// `settingTable`. A new setting needs an entry here, and a field of `Settings` in the core and its binding.
import { limits } from './limits.ts';

/** A column, by its name or by its place from 0. */
export type ColumnReference = string | number;
export const termFunctions = ['log', 'sqrt', 'sin'] as const;
export type TermFunction = (typeof termFunctions)[number];
/** A column, or a function of one, such as `{ log: 'income' }`. */
export type Factor = ColumnReference | { [Name in TermFunction]: Record<Name, ColumnReference> }[TermFunction];
/** A factor, or a list of factors to multiply. */
export type Term = Factor | readonly Factor[];

/** A function of one feature; `function` is absent for the feature itself. */
export type FeatureFactor = { feature: number; function?: TermFunction };

/** The values that a setting takes. */
export type SettingKind =
  | { kind: 'positive' | 'notNegative' | 'seed' | 'terms' }
  /** `'balanced'`, or a weight for each class. */
  | { kind: 'classWeight' }
  /** From 0 up to, but not including, 1. */
  | { kind: 'share' }
  | { kind: 'count'; least: number; most: number }
  | { kind: 'choice'; choices: readonly (string | boolean)[] }
  /** A choice, or a list of weights. */
  | { kind: 'start'; choices: readonly string[] };

/** What a setting changes first. The design fixes the objective, and the objective fixes the run. */
export const stages = ['design', 'objective', 'run'] as const;
export type SettingEntry = SettingKind & { changes: (typeof stages)[number]; default?: unknown };

export const settingTable = {
  /** The learning rate. */
  alpha: { kind: 'positive', default: 0.1, changes: 'run' },
  /** Step t uses α, α/t or α/√t. By default it is constant. */
  schedule: { kind: 'choice', choices: ['constant', 'inverse', 'inverseSqrt'], changes: 'run' },
  iterations: { kind: 'count', least: 0, most: limits.iterations, default: 500, changes: 'run' },
  /** Stop once no entry of the mean objective's gradient exceeds this. */
  tolerance: { kind: 'notNegative', changes: 'run' },
  /** Weights in the data's own units, bias first, or a named start. `'random'` follows `seed`. */
  initial: { kind: 'start', choices: ['zeros', 'ones', 'random'], default: 'zeros', changes: 'run' },
  reduction: { kind: 'choice', choices: ['mean', 'sum'], default: 'mean', changes: 'objective' },
  optimizer: {
    kind: 'choice',
    choices: ['batch', 'stochastic', 'momentum', 'adam', 'newton'],
    default: 'batch',
    changes: 'run',
  },
  batchSize: { kind: 'count', least: 1, most: limits.rows, default: 1, changes: 'run' },
  /** `false` has stochastic descent take the rows in order. */
  shuffle: { kind: 'choice', choices: [true, false], changes: 'run' },
  seed: { kind: 'seed', default: 0, changes: 'run' },
  lambda: { kind: 'notNegative', default: 0, changes: 'objective' },
  penalty: { kind: 'choice', choices: ['l2', 'l1'], default: 'l2', changes: 'objective' },
  /** What the weights after the bias multiply. By default, each column. */
  terms: { kind: 'terms', changes: 'design' },
  /** Adds every product of up to this many of the terms. */
  degree: { kind: 'count', least: 1, most: limits.degree, default: 1, changes: 'design' },
  standardize: { kind: 'choice', choices: [false, true], default: false, changes: 'design' },
  /** By default, the largest label + 1. */
  classes: { kind: 'count', least: 2, most: limits.classes, changes: 'design' },
  /** What multiplies the loss of each class's training rows. */
  classWeight: { kind: 'classWeight', changes: 'design' },
  /** The share of each class that is held out of training, unless the data has its own `test` rows. */
  testFraction: { kind: 'share', default: 0, changes: 'design' },
  splitSeed: { kind: 'seed', default: 0, changes: 'design' },
} as const satisfies Record<string, SettingEntry>;

type Table = typeof settingTable;
export type SettingName = keyof Table;

type ValueOf<Entry> = Entry extends { choices: readonly (infer Choice)[] }
  ? Choice | (Entry extends { kind: 'start' } ? ArrayLike<number> : never)
  : Entry extends { kind: 'terms' }
    ? readonly Term[]
    : Entry extends { kind: 'classWeight' }
      ? 'balanced' | ArrayLike<number>
      : number;

/** Every setting is optional. */
export type Settings = { -readonly [Name in keyof Table]?: ValueOf<Table[Name]> };
export type Optimizer = ValueOf<Table['optimizer']>;

type Defaults = {
  [Name in SettingName as 'default' extends keyof Table[Name] ? Name : never]: Table[Name]['default' &
    keyof Table[Name]];
};

export const defaultSettings = Object.fromEntries(
  Object.entries(settingTable).flatMap(([name, entry]) => ('default' in entry ? [[name, entry.default]] : [])),
) as Defaults;
