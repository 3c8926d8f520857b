import { html } from 'lit';

/** A name such as body_mass_g or BloodPressure, which may wrap between its words. */
export function breakable(name: string): unknown[] {
  return name.split(/(?<=_)|(?<=\p{Ll})(?=\p{Lu})/u).map((word, index) => (index ? html`<wbr />${word}` : word));
}
