import type { Port } from '../../../wasm/spawn.ts';

export type Parsed = { value: unknown } | { reason: string };

const isNumber = (value: unknown) => typeof value === 'number';

/** Parses one text. Regular rows and labels go back as typed arrays, since a million values would stall the page. */
export default function start(port: Port<Blob, Parsed>): void {
  port.onmessage = async ({ data: file }) => {
    try {
      const value = JSON.parse(await file.text());
      const { x, y } = value?.data ?? {};
      const width = x?.[0]?.length;
      const isRow = (row: unknown) => Array.isArray(row) && row.length === width && row.every(isNumber);
      if (!(width && Array.isArray(x) && x.length === y?.length && x.every(isRow))) return port.postMessage({ value });
      const flat = new Float64Array(x.length * width);
      for (let row = 0; row < x.length; row++) flat.set(x[row], row * width);
      value.data.x = flat;
      const labels = Uint8Array.from(y);
      if (labels.every((label, row) => label === y[row])) value.data.y = labels;
      port.postMessage({ value }, [flat.buffer]);
    } catch (error) {
      port.postMessage({ reason: (error as Error).message });
    }
  };
}
