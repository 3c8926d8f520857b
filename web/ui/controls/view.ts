import { SignalWatcher } from '@lit-labs/preact-signals';
import { LitElement } from 'lit';
import type { Lab } from '../../state/lab.ts';

const labs = new WeakMap<Node, Lab>();

/** Gives every view inside a shadow root its playground. */
export function provideLab(root: ShadowRoot, lab: Lab): void {
  labs.set(root, lab);
}

/**
 * A part of the page that renders again whenever a signal that it read changes. Views have no shadow roots of their
 * own, so one stylesheet serves them all and labels can refer across them.
 */
export class View extends SignalWatcher(LitElement) {
  declare lab: Lab;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    this.lab ??= labs.get(this.getRootNode()) as Lab;
    super.connectedCallback();
  }

  /** A view that was removed must not take its signals again, or it would keep their work alive. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }
}

/** A second copy of the script leaves the first one's elements alone. */
export function define(name: `logit-${string}`, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
