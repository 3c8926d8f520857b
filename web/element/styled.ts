import { SignalWatcher } from '@lit-labs/preact-signals';
import { LitElement, unsafeCSS } from 'lit';

/** From the general to the particular, so that a feature can refine a control, and the layout a feature. */
const sheets = [
  import.meta.glob<string>('../ui/**/*.css', { query: '?inline', import: 'default', eager: true }),
  import.meta.glob<string>('../features/**/*.css', { query: '?inline', import: 'default', eager: true }),
  import.meta.glob<string>('./*.css', { query: '?inline', import: 'default', eager: true }),
].flatMap(Object.values);

/** An element with the playground's stylesheet. The package's public types reach this file, so it names no `Lab`. */
export class Styled extends SignalWatcher(LitElement) {
  static override styles = unsafeCSS(sheets.join(''));
}
