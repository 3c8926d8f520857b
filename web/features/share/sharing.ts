// The state of the Share dialog. What the teacher sets there goes into what is shared, and not into their own playground.

import { computed, signal } from '@preact/signals-core';
import type { Catalogue } from '../../messages/index.ts';
import { packLink } from '../../state/documents/link.ts';
import type { Writable } from '../../state/documents/write.ts';
import { Follower } from '../../state/follower.ts';
import { perLab } from '../../state/per-lab.ts';
import { compactForm } from '../../state/scenario/public-form.ts';
import { type Scenario, type View, withView } from '../../state/scenario/scenario.ts';
import { courseOf } from '../lessons/index.ts';
import type { Looks } from './recipes.ts';

type Rules = Pick<View, 'question' | 'hide' | 'lock'>;

/** What the teacher has set in the dialog, which is kept with their work. */
export interface ShareDraft {
  rules: Partial<Rules>;
  looks: Looks;
}

export const sharingOf = perLab((lab) => {
  const open = signal(false);
  /** They last until another document is opened. */
  const edits = signal<{ start: Scenario | null; rules: Partial<Rules> }>({ start: null, rules: {} });
  const customising = signal(false);
  const looks = signal<Looks>({ lang: '', theme: '' });
  const edited = () => (edits.value.start === lab.start.value ? edits.value.rules : {});
  const scenario = computed(() =>
    withView(lab.snapshot, {
      hide: [...new Set([...lab.view.hide, ...lab.hostRules.value.hide])],
      lock: [...new Set(lab.locks)],
      ...edited(),
    }),
  );
  /** During a lesson it is the whole lesson that is shared. */
  const form = computed((): Writable => courseOf(lab).attempt.value?.lesson.document ?? compactForm(scenario.value));
  return {
    open,
    scenario,
    form,
    destination: signal<keyof Catalogue['share']['destinations']>('link'),
    customising,
    looks,
    link: new Follower(
      () => (open.value ? form.value : null),
      async (shared) => ({ packed: await packLink(shared) }),
    ),
    get draft(): ShareDraft {
      return { rules: edited(), looks: looks.value };
    },
    adopt(draft: ShareDraft): void {
      edits.value = { start: lab.start.value, rules: draft.rules };
      looks.value = draft.looks;
      customising.value = Object.keys(draft.rules).length > 0;
    },
    edit(rules: Partial<Rules>): void {
      edits.value = { start: lab.start.value, rules: { ...edited(), ...rules } };
    },
  };
});
