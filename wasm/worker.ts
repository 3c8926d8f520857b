import { instantiate } from './core.ts';
import { jobs } from './jobs/list.ts';
import { serve } from './serve.ts';
import type { Port } from './spawn.ts';
import type { Task } from './types/jobs.ts';
import type { Command, Reply } from './types/protocol.ts';
import { Workspace } from './workspace.ts';

type AnyJob = (workspace: Workspace, input: never) => Task<unknown>;

/** The engine's side of the channel, in a worker or on the main thread. */
export default function start(port: Port<Command, Reply>): void {
  serve(port, async (module) => {
    const workspace = new Workspace(await instantiate(module));
    return (name, input) => workspace.perform((jobs as Record<string, AnyJob>)[name], input as never);
  });
}
