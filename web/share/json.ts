import { refusal } from '../../wasm/errors.ts';
import { spawn } from '../../wasm/spawn.ts';
import { scenarioError } from '../messages/scenario.ts';
import type { Parsed } from './json-worker.ts';
import start from './json-worker.ts?function';

const maxMegabytes = 200;

/** The limit holds for a file, and for what a link unpacks to. */
export function checkBytes(count: number): void {
  if (count > maxMegabytes * 1e6) throw scenarioError('documentTooLarge', { megabytes: maxMegabytes });
}

/** Parses off the main thread. A scenario's `data.x` may come back as one row-major array. */
export async function parseJson(source: string | Blob): Promise<unknown> {
  const file = new Blob([source]);
  checkBytes(file.size);
  const parsed = await new Promise<Parsed>((resolve, reject) => {
    const thread = spawn<Blob, Parsed>(start, {
      onMessage(reply) {
        thread.stop();
        resolve(reply);
      },
      onCrash() {
        thread.stop();
        reject(refusal('outOfMemory'));
      },
    });
    thread.post(file);
  });
  if ('reason' in parsed) throw scenarioError('notJson', parsed);
  return parsed.value;
}
