// The ways in for a file: the Open button, dropping and pasting.
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { sayCoded } from '../../messages/coded.ts';
import type { Lab } from '../../state/lab.ts';
import { perLab } from '../../state/per-lab.ts';
import { headerButton } from '../../ui/controls/buttons.ts';
import { showRecent } from '../recent/index.ts';
import { openDocument } from './document.ts';
import { Reading } from './reading.ts';

export const intakeOf = perLab(() => ({ reading: signal<Reading | null>(null), hovering: signal(false) }));

export const mayOpen = (lab: Lab): boolean => lab.shows('open') && lab.allows('points');

export function stopReading(lab: Lab): void {
  const { reading } = intakeOf(lab);
  reading.peek()?.stop();
  reading.value = null;
}

async function open(lab: Lab, file: Blob | string, name: string): Promise<void> {
  // A folder, or a file that has gone, cannot be read. The reader says so.
  const opening = await new Blob([file.slice(0, 256)]).text().catch(() => '');
  stopReading(lab);
  lab.notice.value = null;
  if (opening.trimStart().startsWith('{')) return openDocument(lab, file).catch((error) => lab.report(error));
  intakeOf(lab).reading.value = new Reading(file, name, (refusal) => {
    stopReading(lab);
    const text = () => lab.words.open.notOpened({ name, reason: sayCoded(lab.words.table.errors, refusal) });
    lab.notice.value = { tone: 'error', text };
  });
}

export function openButton(lab: Lab): TemplateResult {
  const chosen = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) void open(lab, file, file.name);
    // So that the same file can be chosen again, once it is mended.
    input.value = '';
  };
  const pick = (button: HTMLElement) => showRecent(lab, () => (button.nextElementSibling as HTMLInputElement).click());
  return html`${headerButton('open', lab.words.open.open, pick)}<input type="file" hidden @change=${chosen} />`;
}

export function dropCue(lab: Lab): TemplateResult | typeof nothing {
  return intakeOf(lab).hovering.value ? html`<div class="drop-cue">${lab.words.open.dropHere}</div>` : nothing;
}

/** Whether a paste is meant for the playground. It is a guest, so it takes none that is meant for its host. */
function isPasteFor(host: HTMLElement, event: ClipboardEvent): boolean {
  const focus = host.shadowRoot?.activeElement;
  if (focus) return !focus.matches('textarea, dialog input[type=text]');
  const fillsWindow = host.clientWidth >= innerWidth - 20 && Math.abs(host.clientHeight - innerHeight) <= 20;
  return fillsWindow && document.activeElement === document.body && !event.defaultPrevented;
}

export function watchIntake(host: HTMLElement, lab: Lab, signal: AbortSignal): void {
  const { hovering } = intakeOf(lab);
  const drag = (event: DragEvent) => {
    if (!mayOpen(lab) || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    hovering.value = event.type === 'dragover';
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void open(lab, file, file.name);
  };
  const paste = (event: ClipboardEvent) => {
    if (!mayOpen(lab) || !isPasteFor(host, event)) return;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const file = event.clipboardData?.files[0];
    // A spreadsheet puts a picture of the cells beside their text. One line is a value for a field.
    const isTable = /\S\s*[\r\n]\s*\S|^\s*\{/.test(text.slice(0, 1e5).replace(/[ \t]+/g, ' '));
    if (isTable) void open(lab, text, lab.words.open.pasted);
    else if (file) void open(lab, file, file.name);
    else return;
    event.preventDefault();
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) host.addEventListener(type, drag, { signal });
  document.addEventListener('paste', paste, { signal });
  signal.addEventListener('abort', () => stopReading(lab));
}
