import { SignalWatcher } from '@lit-labs/preact-signals';
import { LitElement, unsafeCSS } from 'lit';

const sheets = import.meta.glob<string>('../styles/*.css', { query: '?inline', import: 'default', eager: true });

/** An element with the playground's stylesheet. The package's public types reach this file, so it names no `Lab`. */
export class Styled extends SignalWatcher(LitElement) {
  static override styles = unsafeCSS(Object.values(sheets).join(''));
}
