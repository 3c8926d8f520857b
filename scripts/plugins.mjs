// The import forms that the source uses, shared by the bundler and the unit tests. Their types are in imports.d.ts.

import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { compress } from 'lzma1';
import { build, parseSync, Visitor } from 'vite';
import { splice } from './splice.mjs';
import { texToMathml } from './tex.mjs';
import { csvParser, trimmedGlue, workbookParser } from './trim.mjs';

/** @typedef {import('vite').Plugin} Plugin */

/**
 * Chrome and Edge are bound by color-mix(), Firefox by :has(), and Safari by WebAssembly SIMD and DecompressionStream.
 * @type {string[]}
 */
const oldestBrowsers = createRequire(import.meta.url)('../wasm/browsers.json');

/**
 * A plugin that answers `import value from './file?query'`.
 * @param {string} query
 * @param {(file: string) => Promise<string>} expression JavaScript for the imported value
 * @returns {Plugin}
 */
function importForm(query, expression) {
  // An id of its own, ending in .js, keeps Vite from treating the result as TypeScript or WebAssembly.
  const [prefix, suffix] = [`\0${query}:`, '.js'];
  return {
    name: query,
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!source.endsWith(`?${query}`)) return null;
      const file = await this.resolve(source.slice(0, source.lastIndexOf('?')), importer);
      return file && prefix + file.id + suffix;
    },
    async load(id) {
      if (!id.startsWith(prefix)) return null;
      return `export default ${await expression(id.slice(prefix.length, -suffix.length))}`;
    },
  };
}

/**
 * LZMA in base64, as wasm/lzma.ts unpacks it.
 * @param {Uint8Array} bytes
 */
export function packed(bytes) {
  return Buffer.from(compress(bytes, 9)).toString('base64');
}

/** @param {string} file */
async function packedBinary(file) {
  return JSON.stringify(packed(await readFile(file)));
}

/** @param {string} file */
async function selfContainedFunction(file) {
  const code = await bundle(file, 'iife', { worker: true });
  return `function () {\n${code}\nreturn entry.apply(undefined, arguments);\n}`;
}

/**
 * Turns each line break in a Lit template, with its indentation, into the one space that a browser makes of it.
 * @type {Plugin}
 */
const compactTemplates = {
  name: 'compact-templates',
  transform: {
    filter: { id: /\.ts$/, code: /\b(html|svg|mathml|css)`/ },
    handler(code) {
      /** @type {{ start: number, end: number }[]} */
      const pieces = [];
      new Visitor({
        TaggedTemplateExpression({ tag, quasi: { quasis } }) {
          const isLit = tag.type === 'Identifier' && /^(html|svg|mathml|css)$/.test(tag.name);
          const keepsSpace = quasis.some(({ value }) => /<(pre|textarea)\b/.test(value.raw));
          if (isLit && !keepsSpace) pieces.push(...quasis);
        },
      }).visit(parseSync('module.js', code).program);
      const edits = pieces.map(({ start, end }) => ({
        start,
        end,
        text: code.slice(start, end).replace(/[ \r]*\n[ \r\n]*/g, ' '),
      }));
      return { code: splice(code, edits), map: null };
    },
  },
};

/**
 * Puts all the prose side by side at the start of the page's script. Gzip sees only 32 KB back and fits its codes to
 * what is near, so Chinese costs much more when it is scattered through code.
 * @type {Plugin}
 */
const proseTogether = {
  name: 'prose-together',
  transform: {
    filter: { id: /\/web\/main\.ts$/ },
    handler(code, id) {
      const imports = ['messages', 'features/lessons/library'].flatMap((folder) =>
        readdirSync(join(dirname(id), folder))
          .filter((file) => /\.(ts|json)$/.test(file))
          .map((file) => `import './${folder}/${file}';`),
      );
      return { code: imports.join('') + code, map: null };
    },
  },
};

export const plugins = [
  proseTogether,
  csvParser,
  workbookParser,
  trimmedGlue,
  importForm('packed', packedBinary),
  importForm('function', selfContainedFunction),
  compactTemplates,
  texToMathml,
];

/** The folder of every npm package that some bundle so far has taken code or data from. */
export const bundledPackages = /** @type {Set<string>} */ (new Set());

/**
 * Bundles an entry with all that it imports into one minified text. An IIFE leaves its default export in `entry`.
 * With `borrowsLzma`, it takes the decoder from the `entry` that pack-text.mjs puts before it.
 * @param {string} entry
 * @param {'es' | 'iife'} format
 */
export async function bundle(entry, format, { worker = false, borrowsLzma = false } = {}) {
  const results = await build({
    configFile: false,
    logLevel: 'warn',
    plugins,
    define: { 'import.meta.env.WORKER': String(worker) },
    build: {
      write: false,
      target: 'es2022',
      cssTarget: oldestBrowsers.map((name) => name.toLowerCase().replace(' ', '')),
      lib: { entry, name: 'entry', formats: [format] },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        external: borrowsLzma ? [/\/lzma\.ts$/] : [],
        output: { minify: true, codeSplitting: false, comments: false, globals: () => 'entry' },
      },
    },
  });
  const [result] = [results].flat();
  if (!('output' in result) || result.output.length !== 1) throw new Error(`${entry} did not bundle into one file.`);
  const [{ code, moduleIds }] = result.output;
  for (const id of moduleIds) {
    const folder = id.match(/^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder) bundledPackages.add(folder);
  }
  return code;
}
