// The browser and the validator explain a fault in English. Other languages take only the facts from that.

/** Where `JSON.parse` stopped, in the browsers that say. */
export const lineIn = (reason: string): string | undefined => /\bline (\d+)/.exec(reason)?.[1];

/** The HTTP status of a failed request, if a server answered. */
export const statusIn = (reason: string): string | undefined => /\b[45]\d\d\b/.exec(reason)?.[0];

/** The validator's names for kinds of value. */
export type Kinds = Record<
  'string' | 'number' | 'boolean' | 'Object' | 'Array' | 'integer' | 'finite' | 'undefined',
  string
>;

/** Translates the kinds in what was expected or received. What stands in quotes is the document's own, and stays. */
export function withKinds(text: string, kinds: Kinds): string {
  return text.replace(/".*?(?:"|$)|[a-z]+/gi, (word) =>
    Object.hasOwn(kinds, word) ? kinds[word as keyof Kinds] : word,
  );
}
