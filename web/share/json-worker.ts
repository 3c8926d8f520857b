import type { Port } from '../../wasm/spawn.ts';

export type Parsed = { value: unknown } | { reason: string };

const isNumber = (value: unknown) => typeof value === 'number';

/** Parses one text. Regular rows go back as one typed array, since a million small ones would stall the page. */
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
      port.postMessage({ value }, [flat.buffer]);
    } catch (error) {
      port.postMessage({ reason: (error as Error).message });
    }
  };
}
