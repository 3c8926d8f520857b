import { parseJson } from '../../state/documents/json.ts';
import { scenarioError } from '../../state/errors.ts';
import type { Lab } from '../../state/lab.ts';
import { loadScenario, parseScenario } from '../../state/scenario/schema.ts';
import { courseOf, isLesson } from '../lessons/index.ts';

/**
 * Opens a JSON document, which can be undone. A bad one changes nothing, and rejects with a coded error for
 * `lab.report`. Pass a file as it is, so that a large one never crosses the main thread as text.
 * Only the host page passes `hostSignal`, which withdraws its request. Locks bind the user, and not the host.
 */
export async function openDocument(lab: Lab, source: string | Blob, hostSignal?: AbortSignal): Promise<void> {
  if (!hostSignal && lab.locks.length > 0) throw scenarioError('locked');
  const document = await parseJson(source);
  hostSignal?.throwIfAborted();
  // Each kind of document is told by a field of its own. What is left is a scenario.
  if (isLesson(document)) return courseOf(lab).open(document, hostSignal);
  const scenario = await loadScenario(lab.client, parseScenario(document));
  hostSignal?.throwIfAborted();
  lab.begin(scenario);
}
