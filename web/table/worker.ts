// Reads one file off the page's thread, and keeps its columns so that other choices can be tried at once.
import { createBreather } from '../../wasm/breather.ts';
import { CodedError, type ErrorParams } from '../../wasm/coded-error.ts';
import type { Port } from '../../wasm/spawn.ts';
import { buildTable } from './build.ts';
import { levelsOf } from './levels.ts';
import { limits } from './limits.ts';
import { makePlan, type Plan } from './plan.ts';
import { refuse } from './remarks.ts';
import { openSheet, type Sheet, type SheetColumn } from './sheet.ts';
import type { Format, Roles, Table } from './types.ts';

/** Null stops the work in hand. */
export type Request = { id: number; file: Blob | string; format: Format; roles: Roles } | null;

export interface Refusal {
  code: string;
  params: ErrorParams;
}

/** What the choices came to. */
export interface Preview extends Pick<Sheet, 'head' | 'format' | 'sheets'> {
  columns: Omit<SheetColumn, 'cells'>[];
  rows: number;
  plan: Plan;
  /** The label's values. */
  levels: string[];
  result: Table | Refusal;
}

export type Reply = { id: number } & ({ fraction: number } | { preview: Preview } | { refusal: Refusal });

function refusalOf(error: unknown): Refusal {
  const { code, params } = error instanceof CodedError ? error : { code: 'unreadable', params: {} };
  return { code, params };
}

function previewOf(sheet: Sheet, roles: Roles): Preview {
  const { head, format, sheets, columns, rowNumbers } = sheet;
  const plan = makePlan(sheet, roles);
  const label = columns[plan.label ?? -1];
  const levels = label && label.distinct <= limits.classes ? levelsOf(label, true).levels.map(({ name }) => name) : [];
  let result: Table | Refusal;
  try {
    result = buildTable(sheet, plan, roles.positive);
  } catch (error) {
    result = refusalOf(error);
  }
  const described = columns.map(({ cells: _, ...column }) => column);
  return { head, format, sheets, columns: described, rows: rowNumbers.length, plan, levels, result };
}

async function contentOf(file: Blob | string): Promise<Uint8Array | string> {
  if (typeof file === 'string') return file;
  if (file.size > limits.bytes) refuse('fileTooLarge', { limit: limits.bytes / 1e6 });
  return new Uint8Array(await file.arrayBuffer());
}

export default function serve(port: Port<Request, Reply>): void {
  let newest: Request = null;
  let kept: { key: string; sheet: Sheet } | undefined;

  port.onmessage = async ({ data: request }) => {
    newest = request;
    if (!request) return;
    const { id, file, format, roles } = request;
    const breathe = createBreather();
    const pause = async (fraction: number) => {
      port.postMessage({ id, fraction });
      await breathe();
      if (newest !== request) throw new Error('A newer request has come.');
    };
    try {
      const key = JSON.stringify(format);
      if (kept?.key !== key) {
        kept = undefined;
        kept = { key, sheet: await openSheet(await contentOf(file), format, pause) };
      }
      const preview = previewOf(kept.sheet, roles);
      const { result } = preview;
      port.postMessage({ id, preview }, 'x' in result ? [result.x.buffer, result.y.buffer] : []);
    } catch (error) {
      port.postMessage({ id, refusal: refusalOf(error) });
    }
  };
}
