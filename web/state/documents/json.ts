import { refusal } from '../../../wasm/errors.ts';
import { spawn } from '../../../wasm/spawn.ts';
import { scenarioError } from '../errors.ts';
import type { Parsed } from './json-worker.ts';
import start from './json-worker.ts?program';
import { checkBytes } from './size-limit.ts';

/** In Chromium 400 KB are parsed in 2 ms, sooner than a worker starts. A million values would hold the page for 55. */
const smallBytes = 500_000;

function parseInWorker(file: Blob): Promise<Parsed> {
  return new Promise((resolve, reject) => {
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
}

async function parseHere(source: string | Blob): Promise<Parsed> {
  try {
    return { value: JSON.parse(typeof source === 'string' ? source.trim() : await source.text()) };
  } catch (error) {
    return { reason: (error as Error).message };
  }
}

/** Never stalls the page. A large scenario's `data.x` comes back as one row-major array. */
export async function parseJson(source: string | Blob): Promise<unknown> {
  const size = typeof source === 'string' ? source.length : source.size;
  checkBytes(size);
  const parsed = await (size < smallBytes ? parseHere(source) : parseInWorker(new Blob([source])));
  if ('reason' in parsed) throw scenarioError('notJson', parsed);
  return parsed.value;
}
