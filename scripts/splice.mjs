/**
 * Replaces stretches of a text. They may come in any order, but must not overlap.
 * @param {string} source
 * @param {{ start: number, end: number, text: string }[]} edits
 */
export function splice(source, edits) {
  const ordered = edits.toSorted((a, b) => a.start - b.start);
  const pieces = ordered.map(({ start, text }, index) => source.slice(ordered[index - 1]?.end ?? 0, start) + text);
  return pieces.join('') + source.slice(ordered.at(-1)?.end ?? 0);
}
