// The ways in for a file: the Open button, dropping and pasting.

import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../../state/lab.ts';
import { perLab } from '../../state/per-lab.ts';
import { headerButton } from '../../ui/controls/buttons.ts';
import { showRecent } from '../recent/index.ts';
import { dismiss, receive, receivePair } from './arrival.ts';
import { openDocument } from './document.ts';
import type { Incoming } from './reading.ts';

const hoveringOf = perLab(() => signal(false));

export const mayOpen = (lab: Lab): boolean => lab.shows('open') && lab.allows('points');

async function open(lab: Lab, ...files: Incoming[]): Promise<void> {
  const [{ content }] = files;
  // A folder, or a file that has gone, cannot be read. The reader says so.
  const opening = await new Blob([content.slice(0, 256)]).text().catch(() => '');
  dismiss(lab);
  lab.notice.value = null;
  if (files.length > 2) lab.notice.value = { tone: 'error', text: () => lab.words.open.twoAtMost };
  else if (files.length === 2) await receivePair(lab, files);
  else if (opening.trimStart().startsWith('{')) await openDocument(lab, content).catch((error) => lab.report(error));
  else receive(lab, files[0]);
}

function openFiles(lab: Lab, files: Iterable<File>): void {
  const incoming = Array.from(files, (file) => ({ content: file, name: file.name }));
  if (incoming.length > 0) void open(lab, ...incoming);
}

export function openButton(lab: Lab): TemplateResult {
  const chosen = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    openFiles(lab, input.files ?? []);
    // So that the same file can be chosen again, once it is mended.
    input.value = '';
  };
  const pick = (button: HTMLElement) => showRecent(lab, () => (button.nextElementSibling as HTMLInputElement).click());
  return html`${headerButton('open', lab.words.open.open, pick)}<input type="file" multiple hidden @change=${chosen} />`;
}

export function dropCue(lab: Lab): TemplateResult | typeof nothing {
  return hoveringOf(lab).value ? html`<div class="drop-cue">${lab.words.open.dropHere}</div>` : nothing;
}

/** Whether a paste is meant for the playground. It is a guest, so it takes none that is meant for its host. */
function isPasteFor(host: HTMLElement, event: ClipboardEvent): boolean {
  const focus = host.shadowRoot?.activeElement;
  if (focus) return !focus.matches('textarea, dialog input[type=text]');
  const fillsWindow = host.clientWidth >= innerWidth - 20 && Math.abs(host.clientHeight - innerHeight) <= 20;
  return fillsWindow && document.activeElement === document.body && !event.defaultPrevented;
}

export function watchIntake(host: HTMLElement, lab: Lab, signal: AbortSignal): void {
  const hovering = hoveringOf(lab);
  const drag = (event: DragEvent) => {
    if (!mayOpen(lab) || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    hovering.value = event.type === 'dragover';
    if (event.type === 'drop') openFiles(lab, event.dataTransfer.files);
  };
  const paste = (event: ClipboardEvent) => {
    if (!mayOpen(lab) || !isPasteFor(host, event)) return;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const file = event.clipboardData?.files[0];
    // A spreadsheet puts a picture of the cells beside their text. One line is a value for a field.
    const isTable = /\S\s*[\r\n]\s*\S|^\s*(\{|\[\s*\[)/.test(text.slice(0, 1e5).replace(/[ \t]+/g, ' '));
    if (isTable) void open(lab, { content: text, name: lab.words.open.pasted });
    else if (file) openFiles(lab, [file]);
    else return;
    event.preventDefault();
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) host.addEventListener(type, drag, { signal });
  document.addEventListener('paste', paste, { signal });
  signal.addEventListener('abort', () => dismiss(lab));
}
