// Keeps the parts of libraries that the page never uses out of it, where tree shaking cannot.

import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { parseSync, Visitor } from 'vite';

/** @typedef {import('vite').Plugin} Plugin */

const { resolve } = createRequire(import.meta.url);

/**
 * Cuts off the parts of Emscripten's glue that never run here, so that the bundler drops them. Each cut is optional:
 * where another version spells a part differently, it stays.
 * @type {Plugin}
 */
export const trimmedGlue = {
  name: 'trimmed-glue',
  enforce: 'pre',
  transform: {
    filter: { id: /\/logit\.js$/ },
    handler: (code) => ({
      code: code
        // Vite would embed a second copy of logit.wasm for its URL.
        .replaceAll('import.meta.url', 'undefined')
        // wasm/core.ts always hands over the module, so nothing is fetched.
        .replace('if(Module["instantiateWasm"])', 'if(true)')
        // Embind registers these types whether or not a binding uses them, and none does.
        .replace(/:__embind_register_(std_w?string|bigint)\b/g, ':()=>{}')
        // Nor does any binding hand out a smart pointer, which alone would need a finaliser.
        .replaceAll('if(this.isSmartPointer)', 'if(false)')
        .replace('"undefined"===typeof FinalizationRegistry', 'true')
        // The C library's timer comes in with `abort`, and nothing sets it.
        .replace(/:__setitimer_js\b/, ':()=>0'),
      map: null,
    }),
  },
};

/**
 * Reaches the sheet parser of read-excel-file, past entry points that unzip with no limit and in workers of their own.
 * @type {Plugin}
 */
export const workbookParser = {
  name: 'workbook-parser',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^read-excel-file\/modules\// },
    handler: (source) => join(dirname(resolve('read-excel-file/package.json')), '..', source),
  },
  // The reader turns any failure into one refusal, so the parser's own classes of error are only weight.
  load: { filter: { id: /\/read-excel-file\/modules\/.*Error\.js$/ }, handler: () => 'export default Error' },
};

/**
 * Takes Papa Parse's `Parser` out of its one file, three quarters of which is streams, downloads, workers and writing.
 * @type {Plugin}
 */
export const csvParser = {
  name: 'csv-parser',
  enforce: 'pre',
  resolveId: { filter: { id: /^papaparse\?parser$/ }, handler: () => `${resolve('papaparse')}?parser` },
  load: {
    filter: { id: /\/papaparse\.js\?parser$/ },
    async handler() {
      const source = await readFile(resolve('papaparse'), 'utf8');
      const wanted = ['Parser', 'escapeRegExp', 'isFunction', 'stripBom'];
      /** @type {string[]} */
      const functions = [];
      new Visitor({
        FunctionDeclaration({ id, start, end }) {
          if (id && wanted.includes(id.name)) functions.push(source.slice(start, end));
        },
      }).visit(parseSync('papaparse.js', source).program);
      if (functions.length !== wanted.length) throw new Error(`Papa Parse no longer has ${wanted.join(', ')}.`);
      // The reader's separators come from a fixed list, so none needs to be checked.
      return `const Papa = { BAD_DELIMITERS: [] }; ${functions.join('\n')} export { Parser };`;
    },
  },
};
