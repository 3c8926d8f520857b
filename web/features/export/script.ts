// What the exported scripts have in common. Their comments are in English, as code's are everywhere.
import { type Dataset, defaultSettings, type Settings } from '../../../wasm/types/problem.ts';

export interface Subject {
  data: Dataset;
  settings: Settings;
  classCount: number;
  /** One for each term, the bias first. */
  termNames: string[];
  /** 1 for each test row. */
  heldOut: Uint8Array | null;
  /** The run's first weights, in the data's own units. */
  start: Float64Array;
  /** The steps that the run took. */
  iterations: number;
}

export const DATA_FILE = 'logit-lab-rows.csv';
const MOST_INLINE_CELLS = 20_000;

/** Whether a script reads its rows from `DATA_FILE`, rather than holding them. */
export const needsDataFile = ({ x, y }: Dataset): boolean => x.length + y.length > MOST_INLINE_CELLS;

/** A row as the scripts read it: its features, its class and, under a split, 1 if it is a test row. */
export function rowOf(
  { data: { x, y, featureCount }, heldOut }: Pick<Subject, 'data' | 'heldOut'>,
  row: number,
): number[] {
  return [...x.subarray(row * featureCount, (row + 1) * featureCount), y[row], ...(heldOut ? [heldOut[row]] : [])];
}

/** The facts that every script branches on. */
export function factsOf(subject: Subject) {
  const given = Object.entries(subject.settings).filter(([, value]) => value !== undefined);
  const settings: Required<Pick<Settings, keyof typeof defaultSettings>> = {
    ...defaultSettings,
    ...Object.fromEntries(given),
  };
  const { lambda, penalty, reduction } = settings;
  const { data, heldOut } = subject;
  return {
    ...settings,
    n: data.featureCount,
    l1: lambda > 0 && penalty === 'l1',
    l2: lambda > 0 && penalty === 'l2',
    sum: reduction === 'sum',
    softmax: subject.classCount > 2,
    rows: needsDataFile(data) ? undefined : Array.from(data.y, (_, row) => rowOf(subject, row).join(', ')),
    columns: `# Each row: ${data.featureCount} feature${data.featureCount > 1 ? 's' : ''}, the class${heldOut ? ', and 1 for a test row' : ''}`,
    // JSON's escapes mean the same in Python and R, once the characters that they treat apart are gone.
    names: subject.termNames
      .map((name) => JSON.stringify(name.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, ' ')))
      .join(', '),
  };
}

type Lines = string | false | Lines[];

/** Joins lines, leaving out those whose condition failed. */
export const joinLines = (...lines: Lines[]): string =>
  lines.flatMap((line) => (line === false ? [] : Array.isArray(line) ? joinLines(...line) : line)).join('\n');
