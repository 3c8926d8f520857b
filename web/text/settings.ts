import type { Lab } from '../lab/lab.ts';
import * as words from '../messages/settings.ts';
import { equal } from '../scenario/equal.ts';
import type { LabSettings } from '../scenario/scenario.ts';
import { firstFew } from './list.ts';
import { brief, count, percent, toDigits } from './numbers.ts';

type Wordings = { [Name in keyof LabSettings]-?: (value: LabSettings[Name], lab: Lab) => string };

const named = (name: keyof LabSettings, value: string, lab: Lab) => `${lab.say(words.names[name])} ${value}`;

const wordings: Wordings = {
  alpha: (value) => `α = ${brief(value)}`,
  iterations: (value, lab) => lab.say(words.iterationCount, { count: count(value) }),
  optimizer: (value, lab) => lab.say(words.optimizers[value]),
  batchSize: (value, lab) => named('batchSize', count(value), lab),
  degree: (value, lab) => named('degree', String(value), lab),
  penalty: (value, lab) => lab.say(words.penalties[value]),
  lambda: (value) => `λ = ${brief(value)}`,
  standardize: (value, lab) => lab.say(value ? words.standardized : words.raw),
  reduction: (value, lab) => lab.say(words.reductions[value]),
  initial: (value, lab) =>
    lab.say(words.startingFrom, {
      start:
        typeof value === 'string'
          ? lab.say(words.starts[value])
          : `(${firstFew(
              value.map((weight) => brief(toDigits(weight, 3))),
              3,
            )})`,
    }),
  seed: (value, lab) => named('seed', String(value), lab),
  testFraction: (value, lab) => named('testFraction', percent(value), lab),
  splitSeed: (value, lab) => named('splitSeed', String(value), lab),
  tolerance: (value, lab) => named('tolerance', brief(value ?? 0), lab),
};

export function describeSettings(lab: Lab, settings: Partial<LabSettings>, names = Object.keys(settings)): string {
  const known = Object.keys(wordings).filter((name) => names.includes(name)) as (keyof LabSettings)[];
  return known.map((name) => wordings[name](settings[name] as never, lab)).join(', ');
}

/** In words, those of `settings` that any of the others has otherwise. */
export function differences(lab: Lab, settings: LabSettings, others: readonly LabSettings[]): string {
  const names = Object.keys(wordings) as (keyof LabSettings)[];
  const differing = names.filter((name) => others.some((other) => !equal(other[name], settings[name])));
  return describeSettings(lab, settings, differing);
}

/** A pin is labelled by what tells it from the other pins and from the present run. */
export function pinLabel(lab: Lab, pin: LabSettings): string {
  return differences(lab, pin, [lab.settings, ...lab.view.pins]) || describeSettings(lab, { alpha: pin.alpha });
}

export function pinKeys(lab: Lab): { name: string; colour: string }[] {
  return lab.view.pins.map((pin, index) => ({ name: pinLabel(lab, pin), colour: lab.palette.value.pins[index] }));
}
