import { apart, type Pixel } from '../../ui/canvas/axes.ts';
import type { Editor } from './editor.ts';

/** What a drag does. It is chosen once, as the pointer sets off, and holds until the pointer lifts. */
export interface Gesture {
  move(from: Pixel, to: Pixel): void;
  /** Puts everything back as it was before the drag. */
  cancel(): void;
}

/** A point that was pressed, and how far its centre is from the pointer. */
export interface Grip {
  row: number;
  offset: Pixel;
}

const sprayGap = 14;

export function panning(editor: Editor): Gesture {
  const { viewport } = editor.lab;
  const bounds = viewport.zoom.value;
  return {
    move: (from, to) => editor.pan(to[0] - from[0], to[1] - from[1]),
    cancel: () => viewport.show(bounds),
  };
}

/** `other` tells where the finger that did not move is. */
export function pinching(editor: Editor, other: (moved: Pixel) => Pixel): Gesture {
  return {
    ...panning(editor),
    move(from, to) {
      const still = other(to);
      editor.zoom(Math.max(1, apart(from, still)) / Math.max(1, apart(to, still)), still);
      editor.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
    },
  };
}

export function carrying(editor: Editor, { row, offset }: Grip): Gesture {
  return {
    move: (_, [x, y]) => editor.move(row, [x + offset[0], y + offset[1]], 'drag'),
    cancel: () => editor.lab.cancelEdit('drag'),
  };
}

export function erasing(editor: Editor): Gesture {
  return { move: (from, to) => editor.erase(from, to), cancel: () => editor.lab.cancelEdit('erase') };
}

export function spraying(editor: Editor, start: Pixel): Gesture {
  const stroke = new AbortController();
  let last = start;
  void editor.spray(start, stroke.signal);
  return {
    move(_, to) {
      if (apart(to, last) < sprayGap) return;
      last = to;
      void editor.spray(to, stroke.signal);
    },
    cancel() {
      stroke.abort();
      editor.lab.cancelEdit('spray');
    },
  };
}
