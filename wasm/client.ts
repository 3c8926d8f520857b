import { compiledModule } from './module.ts';
import { createClient } from './requests.ts';
import type { Client } from './types/jobs.ts';
import start from './worker.ts?program';

/** A client of the engine. Its worker starts with the first request. */
export function connect(): Client {
  return createClient(start, compiledModule);
}
