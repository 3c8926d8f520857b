// Checks the names and types of settings, and turns them into the numbers that the core takes. It checks their ranges.
import type { SettingValues } from '../build/wasm/logit.js';
import { refusal, shown } from './errors.ts';
import { isList } from './input.ts';
import { defaultSettings, type Settings } from './types/problem.ts';

export type SettingName = keyof Settings;
type Reader = (value: unknown, setting: string) => number;

const number: Reader = (value, setting) => {
  if (!Number.isFinite(value)) throw refusal('settingNotNumber', { setting, value: shown(value) });
  return value as number;
};

export const wholeNumber: Reader = (value, setting) => {
  if (!Number.isSafeInteger(value)) throw refusal('settingNotWhole', { setting, value: shown(value) });
  return value as number;
};

/** The choices are in the order of their enum in core/support/settings.hpp. */
export function oneOf(...choices: unknown[]): Reader {
  return (value, setting) => {
    const index = choices.indexOf(value);
    if (index >= 0) return index;
    throw refusal('settingNotChoice', { setting, value: shown(value), choices: choices.map(shown).join(', ') });
  };
}

const namedStart = oneOf('zeros', 'ones', 'random');

const readers: Record<SettingName, Reader> = {
  alpha: number,
  iterations: wholeNumber,
  tolerance: number,
  // Given weights cross on their own.
  initial: (value, setting) => (typeof value === 'string' ? namedStart(value, setting) : 0),
  reduction: oneOf('mean', 'sum'),
  optimizer: oneOf('batch', 'stochastic', 'momentum', 'adam', 'newton'),
  batchSize: wholeNumber,
  seed: wholeNumber,
  lambda: number,
  penalty: oneOf('l2', 'l1'),
  degree: wholeNumber,
  standardize: oneOf(false, true),
  classes: wholeNumber,
  testFraction: number,
  splitSeed: wholeNumber,
};

export const settingNames = Object.keys(readers) as SettingName[];
/** The settings that fix the design matrix. */
export const designSettings: SettingName[] = ['degree', 'standardize', 'classes', 'testFraction', 'splitSeed'];
/** The settings that fix the objective, and so its optimum. */
export const objectiveSettings: SettingName[] = [...designSettings, 'lambda', 'penalty', 'reduction'];

function read(settings: Settings, values: SettingValues): SettingValues {
  for (const name of Object.keys(settings) as SettingName[]) {
    if (!Object.hasOwn(readers, name))
      throw refusal('unknownSetting', { setting: name, known: settingNames.join(', ') });
    if (settings[name] !== undefined) values[name] = readers[name](settings[name], name);
  }
  return values;
}

/** NaN stands for a setting that has no default and was not given. */
const unset = Object.fromEntries(settingNames.map((name) => [name, Number.NaN])) as SettingValues;
const defaults = read(defaultSettings, unset);

export function settingValues(settings: Settings): SettingValues {
  if (typeof settings !== 'object' || settings === null || isList(settings)) throw refusal('badSettings');
  return read(settings, { ...defaults });
}

/** A text that differs whenever one of the named settings does. */
export function settingsKey(settings: Settings, names: readonly SettingName[]): string {
  const values = settingValues(settings);
  let key = '';
  for (const name of names) {
    if (!Object.is(values[name], defaults[name])) key += `${name} ${values[name]} `;
  }
  const { initial } = settings;
  return isList(initial) && names.includes('initial') ? `${key}[${Array.from<unknown>(initial)}]` : key;
}
