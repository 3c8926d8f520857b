// Gives the user text or a file. Where the host blocks the clipboard or downloads, it shows the thing to copy instead.
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Lab } from '../../state/lab.ts';
import { perLab } from '../../state/per-lab.ts';
import { button } from './buttons.ts';
import { dialog } from './dialog.ts';

/** A text box with more than this in it would freeze the page. */
const mostShownBytes = 1_000_000;
const copiedMilliseconds = 1500;
/** A browser may ask where to save before it reads the file. */
const downloadMilliseconds = 60_000;

const stateOf = perLab(() => ({
  shown: signal<{ reason: string; content: string | HTMLCanvasElement | null } | null>(null),
  /** The label of the button that has just copied. */
  copied: signal(''),
}));

/** Whether the text reached the clipboard. If not, it is on show. */
async function copyText(lab: Lab, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    lab.announcement.value = lab.words.controls.copied;
    return true;
  } catch {
    stateOf(lab).shown.value = { reason: lab.words.controls.clipboardBlocked, content: text };
    return false;
  }
}

/** A button that copies, and says so for a moment. */
export function copyButton(
  lab: Lab,
  label: string,
  text: () => string | Promise<string>,
  primary = false,
): TemplateResult {
  const { copied } = stateOf(lab);
  const copy = async () => {
    if (!(await copyText(lab, await text()))) return;
    copied.value = label;
    setTimeout(() => {
      if (copied.value === label) copied.value = '';
    }, copiedMilliseconds);
  };
  return button(
    copied.value === label ? `✓ ${lab.words.controls.copied}` : label,
    () => copy().catch((error) => lab.report(error)),
    { primary },
  );
}

/** A sandbox blocks a download in silence, and one that another origin has set cannot be inspected. */
function downloadsMayFail(): boolean {
  if (window === window.parent) return window.origin === 'null' && location.protocol !== 'file:';
  const frame = window.frameElement as HTMLIFrameElement | null;
  return !frame || (frame.hasAttribute('sandbox') && !frame.sandbox.contains('allow-downloads'));
}

type Content = string | Blob | HTMLCanvasElement;

/** Downloads what `make` gives: text, whole or as a blob, or a canvas as a PNG. A failure becomes a notice. */
export async function saveFile(lab: Lab, name: string, make: () => Content | Promise<Content>): Promise<void> {
  try {
    await download(lab, name, await make());
  } catch (error) {
    lab.report(error);
  }
}

async function download(lab: Lab, name: string, content: Content): Promise<void> {
  const isPicture = content instanceof HTMLCanvasElement;
  const bytes = isPicture ? await new Promise<Blob | null>((resolve) => content.toBlob(resolve)) : content;
  const blob = new Blob([bytes ?? ''], { type: 'application/octet-stream' });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadMilliseconds);
  if (!downloadsMayFail()) return;
  const { shown } = stateOf(lab);
  if (isPicture) shown.value = { reason: lab.words.controls.pictureInstead, content };
  else if (blob.size > mostShownBytes) shown.value = { reason: lab.words.controls.tooLong, content: null };
  else shown.value = { reason: lab.words.controls.textInstead({ name }), content: await blob.text() };
}

function selectAll(box: Element | undefined): void {
  // After the dialog has opened, which moves the focus.
  setTimeout(() => {
    if (!(box instanceof HTMLTextAreaElement)) return;
    box.focus();
    box.select();
  });
}

export function handOver(lab: Lab): TemplateResult | typeof nothing {
  const { shown } = stateOf(lab);
  if (!shown.value) return nothing;
  const { reason, content } = shown.value;
  const title = lab.words.controls.title;
  const thing =
    typeof content === 'string'
      ? html`<textarea readonly rows="10" wrap="off" aria-label=${title} .value=${content} ${ref(selectAll)}></textarea>`
      : content;
  const closed = () => {
    shown.value = null;
  };
  return dialog(lab, { title, body: html`<p>${reason}</p><div class="handed">${thing}</div>`, closed });
}
