import type { Lab } from '../../state/lab.ts';
import type { TabName } from '../../state/scenario/parts.ts';

/** Opens a tab at the press of `button`. Where the panel lies below the controls, it is scrolled into sight. */
export function showTab(lab: Lab, tab: TabName, button: HTMLElement): void {
  lab.changeView({ tab });
  const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'auto' : 'smooth';
  const bar = (button.getRootNode() as ShadowRoot).querySelector('.tabs');
  requestAnimationFrame(() => bar?.scrollIntoView({ block: 'nearest', behavior }));
}
