import { batch, signal } from '@preact/signals-core';
import type { Term } from '../../../wasm/types/settings.ts';
import type { Lab } from '../../state/lab.ts';
import { perData } from '../../state/per-data.ts';
import { withColumn } from '../../state/scenario/columns.ts';
import {
  type Data,
  problemOf,
  type Scenario,
  withData,
  withSettings,
  withView,
} from '../../state/scenario/scenario.ts';
import { asSetting, isColumn, referencesOf, sameTerm, termsOf } from '../../state/scenario/terms.ts';
import { describeTermRefusal, describeTerms } from '../../ui/text/terms.ts';
import { tuningFor } from './tuning.ts';

export interface Choice {
  data: Data;
  terms: Term[];
}

/** A pin of "every column" must not gain the columns that are brought in later. */
function withChoice(scenario: Scenario, { data, terms }: Choice): Scenario {
  const kept = (settings: Scenario['settings']) => ({ ...settings, terms: termsOf(scenario.data, settings) });
  const widened =
    data.featureCount === scenario.data.featureCount
      ? scenario
      : withData(withView(scenario, { pins: scenario.view.pins.map(kept) }), data);
  return withSettings(widened, { terms: asSetting(data, terms) });
}

/** Changes the model's terms. A choice shows at once, and enters the scenario, as one step, when the engine has taken it. */
class TermEditor {
  readonly #lab: Lab;
  readonly #pending = signal<Choice | null>(null);
  readonly #refusal = signal<{ scenario: Scenario; text: () => string } | null>(null);
  #controller: AbortController | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  get choice(): Choice {
    const { data, settings } = this.#lab;
    return this.#pending.value ?? { data, terms: termsOf(data, settings) };
  }

  get waiting(): boolean {
    return this.#pending.value !== null;
  }

  /** Why the last choice was not taken, until anything else happens. */
  get refusal(): string | undefined {
    const refusal = this.#refusal.value;
    const { data, settings } = this.#lab.scenario;
    return refusal?.scenario.data === data && refusal.scenario.settings === settings ? refusal.text() : undefined;
  }

  dismissRefusal(): void {
    this.#refusal.value = null;
  }

  add(term: Term): Promise<boolean> {
    return this.#choose(({ data, terms }) => ({ data, terms: [...terms, term] }));
  }

  remove(term: Term): Promise<boolean> {
    return this.removeWhere((other) => sameTerm(other, term));
  }

  removeWhere(goes: (term: Term) => boolean): Promise<boolean> {
    return this.#choose(({ data, terms }) => ({ data, terms: terms.filter((term) => !goes(term)) }));
  }

  /** Takes all the table's columns in or out, and leaves the terms that were made of them. */
  setColumns(on: boolean): Promise<boolean> {
    return this.#choose(({ data, terms }) => ({
      data,
      terms: [...(on ? referencesOf(data) : []), ...terms.filter((term) => !isColumn(term))],
    }));
  }

  /** Takes in a column that was left out when the file was opened, by its place in the file. */
  bringIn(place: number): Promise<boolean> {
    return this.#choose(({ data: before, terms }) => {
      const data = withColumn(before, place);
      return { data, terms: [...termsOf(data, { terms }), ...referencesOf(data).slice(-1)] };
    });
  }

  /** Whether the choice was taken. */
  async #choose(edit: (choice: Choice) => Choice): Promise<boolean> {
    const lab = this.#lab;
    const { scenario } = lab;
    let { choice } = this;
    this.#controller?.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    try {
      choice = edit(choice);
      [this.#pending.value, this.#refusal.value] = [choice, null];
      const problem = problemOf(choice.data, withChoice(scenario, choice).settings);
      // A run of no steps computes every term of every row, and so refuses all that the real one would.
      const trial = { ...problem, settings: { ...problem.settings, iterations: 0 } };
      await lab.client.request('run', trial, { priority: 'run', signal });
      // A model that cannot be tuned can still be run, and the diagnosis will say how that went.
      const tuning = await tuningFor(lab, problem, signal).catch(() => ({}));
      signal.throwIfAborted();
      // An undo or other data has overtaken it.
      if (lab.scenario.data !== scenario.data || lab.settings.terms !== scenario.settings.terms) return false;
      if (lab.settings !== scenario.settings) return await this.#choose(() => choice);
      batch(() => {
        lab.change(withSettings(withChoice(lab.scenario, choice), tuning));
        lab.playback.toEnd();
        lab.announcement.value = describeTerms(lab, lab.settings.terms);
      });
      return true;
    } catch (error) {
      if (!signal.aborted) this.#refusal.value = { scenario, text: () => describeTermRefusal(lab, choice.data, error) };
      return false;
    } finally {
      if (!signal.aborted) this.#pending.value = null;
    }
  }
}

export const termEditorOf = perData((lab) => new TermEditor(lab));
