import { html, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../state/lab.ts';
import { type TabName, tabNames } from '../state/scenario/parts.ts';
import { iconButton } from '../ui/controls/buttons.ts';
import '../features/maths/index.ts';
import '../features/landscape/index.ts';
import '../features/metrics/index.ts';
import '../features/data/index.ts';
import '../features/model/index.ts';
import { showTab } from '../ui/controls/show-tab.ts';

const panels: Record<TabName, TemplateResult> = {
  landscape: html`<logit-landscape></logit-landscape>`,
  maths: html`<logit-maths></logit-maths>`,
  metrics: html`<logit-metrics></logit-metrics>`,
  model: html`<logit-model></logit-model>`,
  data: html`<logit-data></logit-data>`,
};

export function shownTabs(lab: Lab): TabName[] {
  return lab.shows('tabs') ? tabNames.filter((name) => lab.shows(name)) : [];
}

export function openTab(lab: Lab): TabName | null {
  return shownTabs(lab).find((name) => name === lab.view.tab) ?? null;
}

/** A second press on the open tab shuts it, and the first screen has none open. */
export function tabBar(lab: Lab): TemplateResult | typeof nothing {
  const [names, open] = [shownTabs(lab), openTab(lab)];
  if (names.length === 0) return nothing;
  const walk = (event: KeyboardEvent) => {
    const tabs = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
    const at = tabs.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    tabs.at(to)?.focus();
  };
  const tab = (name: TabName) => html`<button
    type="button"
    role="tab"
    id="tab-${name}"
    aria-selected=${name === open}
    aria-controls=${name === open ? 'panel' : nothing}
    @click=${(event: Event) => (name === open ? lab.changeView({ tab: null }) : showTab(lab, name, event.target as HTMLElement))}
  >${lab.words.header.tabs[name]}</button>`;
  return html`<div class="tabs" role="tablist" aria-label=${lab.words.header.tabList} @keydown=${walk}>${names.map(tab)}</div>`;
}

export function panel(lab: Lab, name: TabName): TemplateResult {
  const close = (button: HTMLElement) => {
    (button.getRootNode() as ShadowRoot).getElementById(`tab-${name}`)?.focus();
    lab.changeView({ tab: null });
  };
  return html`<div class="panel" id="panel" role="tabpanel" tabindex="0" aria-labelledby="tab-${name}">
    <div class="panel-head row">
      <h2>${lab.words.header.tabs[name]}</h2>
      <span class="spring"></span>${iconButton('close', lab.words.controls.close, close)}
    </div>
    ${panels[name]}
  </div>`;
}
