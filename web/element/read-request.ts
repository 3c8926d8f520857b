// Loads what a request asks for. Nothing here changes the playground.
import { builtInLesson, courseOf, type Lesson } from '../features/lessons/index.ts';
import { type LoadedDocument, loadDocument } from '../features/open/index.ts';
import { pageDocument } from '../features/share/index.ts';
import { unpackLink } from '../state/documents/link.ts';
import { type Parameters, readParameter } from '../state/documents/parameters.ts';
import { checkBytes } from '../state/documents/size-limit.ts';
import { scenarioError } from '../state/errors.ts';
import type { Lab } from '../state/lab.ts';
import type { Draft } from '../state/scenario/schema.ts';

const adjustments = ['dataset', 'alpha', 'iterations'];
export const scenarioAttributes = ['scenario', 'src', 'lesson', ...adjustments];

export interface Request {
  /** The attributes that have been set or removed. */
  changed: Set<string>;
  link?: Map<string, string>;
  /** A scenario that was set as a property, and names a built-in data set. */
  draft?: Draft;
}

/** A request that is being met. */
export interface Asking extends Request {
  host: HTMLElement;
  lab: Lab;
  /** A newer request withdraws this one. */
  signal: AbortSignal;
  /** Runs one step. One that fails gives undefined, is reported at the end, and does not stop the next. */
  attempt<Result>(step: () => Result | Promise<Result>): Promise<Result | undefined>;
}

const asked = ({ host, changed }: Asking, name: string) => (changed.has(name) && host.getAttribute(name)) || '';

async function fetchFile(url: string, signal: AbortSignal): Promise<Blob> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    checkBytes(Number(response.headers.get('content-length')));
    return await response.blob();
  } catch (error) {
    throw scenarioError('notFetched', { url, reason: (error as Error).message });
  }
}

/** What tells one link, or one saved page, from another. Empty for the plain page. */
export function originOf(asking: Asking): string {
  const text = [...(asking.link ?? [])].join() + asked(asking, 'scenario');
  return text && `${text.length} ${text.slice(0, 2000)}`;
}

/** The first that can be read of the link's document, the `scenario` attribute and `src`. */
export async function readDocument(asking: Asking): Promise<LoadedDocument | undefined> {
  const { host, lab, link, signal, attempt } = asking;
  const [packed, json, url] = [link?.get('s'), asked(asking, 'scenario'), asked(asking, 'src')];
  const read = (source: () => string | Promise<Blob>) => attempt(async () => loadDocument(lab, await source()));
  let document: LoadedDocument | undefined;
  if (packed !== undefined) document = await read(() => unpackLink(packed));
  if (json) document ??= await read(() => pageDocument(host, json));
  if (url) document ??= await read(() => fetchFile(url, signal));
  return document;
}

/** The link's parameters over the attributes. A new document is adjusted by all of those, and not just the changed. */
export async function readParameters(asking: Asking, hasDocument: boolean): Promise<Parameters> {
  const { host, link = [], attempt } = asking;
  const attributes = adjustments.map((name) => [name, hasDocument ? host.getAttribute(name) : asked(asking, name)]);
  const parameters: Parameters = {};
  for (const [name, text] of [...attributes, ...link]) {
    if (!name || !text || name === 's' || name === 'lesson') continue;
    Object.assign(parameters, await attempt(() => readParameter(name, text)));
  }
  return parameters;
}

export async function readNamedLesson(asking: Asking): Promise<Lesson | undefined> {
  const name = (asking.link?.get('lesson') ?? asked(asking, 'lesson')).trim().toLowerCase();
  return name ? asking.attempt(() => courseOf(asking.lab).load(builtInLesson(name))) : undefined;
}
