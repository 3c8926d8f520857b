import { effect, untracked } from '@preact/signals-core';
import type { TemplateResult } from 'lit';
import { sharingOf } from '../features/share/index.ts';
import { languageOf } from '../messages/index.ts';
import { Lab } from '../state/lab.ts';
import { parts } from '../state/scenario/parts.ts';
import { playground } from './playground.ts';
import { Styled } from './styled.ts';
import { paletteOf } from './surroundings.ts';

/** What students will see. It borrows the teacher's worker, which already has the data and the run. */
export class Preview extends Styled {
  declare teacher: Lab;
  #lab: Lab | undefined;
  #stop: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const { teacher } = this;
    const { scenario, looks } = sharingOf(teacher);
    this.#lab ??= new Lab(teacher.client);
    const lab = this.#lab;
    this.#stop = effect(() => {
      const shared = scenario.value;
      lab.language.value = languageOf(looks.value.lang) ?? teacher.language.value;
      lab.palette.value = paletteOf(looks.value.theme) ?? teacher.palette.value;
      // A student must not find here what the exercise hides.
      lab.hostRules.value = { hide: parts.filter((part) => !teacher.shows(part)), lock: [] };
      untracked(() => lab.begin(shared));
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
  }

  protected override render(): TemplateResult {
    return playground(this.shadowRoot as ShadowRoot, this.#lab as Lab);
  }
}
