import { batch, signal } from '@preact/signals-core';
import * as v from 'valibot';
import type { Guide, Lab } from '../../state/lab.ts';
import { perLab } from '../../state/per-lab.ts';
import type { Part } from '../../state/scenario/parts.ts';
import { validate } from '../../state/scenario/validate.ts';
import { cardControls, type Lesson, loadLesson, type Step } from './lesson.ts';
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
export class Course implements Guide {
  readonly attempt = signal<Attempt | null>(null);
  readonly listOpen = signal(false);
  /** The newest lesson that came from a file, which stays in the list. */
  readonly imported = signal<Lesson | null>(null);
  /** For each lesson's name, the steps whose goals were met. */
  readonly progress = signal<Record<string, number[]>>({});
  readonly #lab: Lab;
  readonly #met = signal<Attempt | null>(null);
  #restoreWork: (() => void) | undefined;
  #cued: { lesson: Lesson; signal: AbortSignal } | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  /** Whether this attempt has met its goal. A step without one is only to be read. */
  get met(): boolean {
    return !this.#step?.goal || this.#met.value === this.attempt.value;
  }

  /** The settings that the step's own controls change, although the rest are locked. */
  get freeSettings(): string[] {
    const step = this.#step;
    return step ? ['initial', ...cardControls.filter((control) => step.controls.includes(control))] : [];
  }

  get #step(): Step | undefined {
    const attempt = this.attempt.value;
    return attempt?.lesson.steps[attempt.index];
  }

  /** Whether a part would give the answer away. */
  conceals(part: Part): boolean {
    return !!this.#step?.reveal.includes(part) && !this.met;
  }

  stepsDone(name: string): readonly number[] {
    return this.progress.value[name] ?? [];
  }

  /** A bad lesson changes nothing. One that the host asks for waits for `startCued`, after the host's other requests. */
  async open(document: unknown, hostSignal?: AbortSignal): Promise<void> {
    const name = lessonNames.find((name) => library[name] === document) ?? '';
    const lesson = { ...(await loadLesson(this.#lab.client, document)), name };
    if (hostSignal) this.#cued = { lesson, signal: hostSignal };
    else this.start(lesson);
  }

  startCued(): void {
    if (this.#cued?.signal.aborted === false) this.start(this.#cued.lesson, false);
    this.#cued = undefined;
  }

  /** Goes on from the first step that is not done. */
  start(lesson: Lesson, focus = true): void {
    if (!lesson.name && lesson !== this.imported.peek()) {
      this.imported.value = lesson;
      this.#record('', []);
    }
    const done = this.stepsDone(lesson.name);
    const index = lesson.steps.findIndex((_, step) => !done.includes(step));
    this.go(lesson, Math.max(0, index), focus);
  }

  go(lesson: Lesson, index: number, focus = true): void {
    const lab = this.#lab;
    batch(() => {
      this.#restoreWork ??= lab.checkpoint();
      lab.replace(lesson.steps[index].scenario);
      lab.announcement.value = '';
      lab.guide.value = this;
      this.attempt.value = { lesson, index, focus };
      if (this.met) this.succeed();
    });
  }

  succeed(): void {
    const attempt = this.attempt.peek();
    if (!attempt) return;
    const { name } = attempt.lesson;
    this.#met.value = attempt;
    this.#record(name, [...new Set([...this.stepsDone(name), attempt.index])]);
  }

  #record(name: string, done: number[]): void {
    this.progress.value = { ...this.progress.peek(), [name]: done };
  }

  leave(): void {
    batch(() => {
      this.#restoreWork?.();
      this.#restoreWork = undefined;
      this.attempt.value = null;
      this.#lab.guide.value = null;
    });
  }
}

export const courseOf = perLab((lab) => new Course(lab));
