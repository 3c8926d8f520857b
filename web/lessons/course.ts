import { batch, signal } from '@preact/signals-core';
import * as v from 'valibot';
import type { Lab } from '../lab/lab.ts';
import type { Part } from '../scenario/parts.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { validate } from '../scenario/validate.ts';
import { type Lesson, loadLesson } from './lesson.ts';
import { lessonNames, library } from './library.ts';

/** One try at one step. Starting the step again makes another. */
export interface Attempt {
  lesson: Lesson;
  index: number;
  /** Whether the learner came here, and so the focus should too. A host that opens a lesson must not take it. */
  focus: boolean;
}

export function builtInLesson(name: string): object {
  return library[validate(v.object({ lesson: v.picklist(lessonNames) }), { lesson: name }, 'lesson').lesson];
}

/** The lesson under way in a playground, the learner's progress, and the work that was set aside for it. */
export class Course {
  readonly attempt = signal<Attempt | null>(null);
  readonly listOpen = signal(false);
  /** The newest lesson that came from a file, which stays in the list. */
  readonly imported = signal<Lesson | null>(null);
  readonly #lab: Lab;
  /** For each lesson's document, the steps whose goals were met. */
  readonly #progress = signal(new Map<object, readonly number[]>());
  readonly #met = signal<Attempt | null>(null);
  #aside: { scenario: Scenario; restore: () => void } | undefined;
  #cued: { lesson: Lesson; signal: AbortSignal } | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  /** Whether this attempt has met its goal. A step without one is only to be read. */
  get met(): boolean {
    const attempt = this.attempt.value;
    return attempt !== null && (this.#met.value === attempt || !attempt.lesson.steps[attempt.index].goal);
  }

  /** The learner's own scenario, whether it is on show or set aside. */
  get ownWork(): Scenario {
    return (this.attempt.value && this.#aside?.scenario) ?? this.#lab.scenario;
  }

  /** Whether a part would give the answer away. */
  conceals(part: Part): boolean {
    const attempt = this.attempt.value;
    return !this.met && !!attempt?.lesson.steps[attempt.index].reveal.includes(part);
  }

  stepsDone(document: object): readonly number[] {
    return this.#progress.value.get(document) ?? [];
  }

  /** A bad lesson changes nothing. One that the host asks for waits for `startCued`, after the host's other requests. */
  async open(document: unknown, hostSignal?: AbortSignal): Promise<void> {
    const lesson = await loadLesson(this.#lab.client, document);
    if (hostSignal) this.#cued = { lesson, signal: hostSignal };
    else this.start(lesson);
  }

  startCued(): void {
    if (this.#cued?.signal.aborted === false) this.start(this.#cued.lesson, false);
    this.#cued = undefined;
  }

  /** Goes on from the first step that is not done. */
  start(lesson: Lesson, focus = true): void {
    const done = this.stepsDone(lesson.document);
    const index = lesson.steps.findIndex((_, step) => !done.includes(step));
    if (!Object.values<object>(library).includes(lesson.document)) this.imported.value = lesson;
    this.go(lesson, Math.max(0, index), focus);
  }

  go(lesson: Lesson, index: number, focus = true): void {
    const lab = this.#lab;
    batch(() => {
      this.#aside ??= { scenario: lab.scenario, restore: lab.checkpoint() };
      lab.replace(lesson.steps[index].scenario);
      this.attempt.value = { lesson, index, focus };
      if (this.met) this.succeed();
    });
  }

  succeed(): void {
    const attempt = this.attempt.peek();
    if (!attempt) return;
    const { document } = attempt.lesson;
    batch(() => {
      this.#met.value = attempt;
      const done = [...new Set([...this.stepsDone(document), attempt.index])];
      this.#progress.value = new Map(this.#progress.peek()).set(document, done);
    });
  }

  leave(): void {
    batch(() => {
      this.#aside?.restore();
      this.#aside = undefined;
      this.attempt.value = null;
    });
  }
}
