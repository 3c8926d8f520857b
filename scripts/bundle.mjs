// Bundles the TypeScript and the built WebAssembly into dist/. Usage: node scripts/bundle.mjs [engine] [table] [page]
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { minifySync } from 'vite';
import { notices } from './notices.mjs';
import { packText } from './pack-text.mjs';
import { bundle, bundledPackages } from './plugins.mjs';

/** A browser reads a script that starts with this as UTF-8, whatever the charset of the page around it. */
const BYTE_ORDER_MARK = '\uFEFF';

const BANNER = '/*! Logit Lab, MIT licence. Third-party notices: THIRD_PARTY_NOTICES.md in the logit-lab package. */';

/**
 * @param {string} name
 * @param {string} text
 */
async function write(name, text) {
  await writeFile(`dist/${name}`, text);
  console.log(`dist/${name.padEnd(13)} ${(gzipSync(text).length / 1000).toFixed(1).padStart(6)} KB gzipped`);
}

/**
 * Respells the two sequences that an HTML parser acts on inside a script element. Minified code holds them only in
 * strings, templates and regular expressions, where these escapes mean the same.
 * @param {string} code
 */
function safeInHtml(code) {
  return code.replace(/<\/(script)/gi, '<\\/$1').replaceAll('<!--', '<!\\x2d-');
}

async function page() {
  const { code } = minifySync('page.js', await packText(await bundle('web/main.ts', 'iife', { borrowsLzma: true })));
  // One named function can quote itself. Without a document, as in server-side rendering, it does nothing.
  const script = `(function logitLab(){if(typeof document==="undefined")return;
${BANNER}
function ownSource(){return "("+logitLab+")();"}
${safeInHtml(code)}})();`;
  await write('logit-lab.js', BYTE_ORDER_MARK + script);
  const html = await readFile('web/index.html', 'utf8');
  await write(
    'index.html',
    html.replace('<!-- script -->', () => `<script>${script}</script>`),
  );
}

/** @type {Record<string, () => Promise<void>>} */
const targets = {
  engine: async () => write('engine.js', await bundle('wasm/engine.ts', 'es')),
  table: async () => write('table.js', await bundle('web/table/index.ts', 'es')),
  page,
};

const chosen = process.argv.slice(2);
await mkdir('dist', { recursive: true });
for (const name of chosen.length > 0 ? chosen : Object.keys(targets)) {
  if (!Object.hasOwn(targets, name)) throw new Error(`Choose from ${Object.keys(targets).join(', ')}, not ${name}.`);
  await targets[name]();
}
if (chosen.length === 0) await writeFile('dist/THIRD_PARTY_NOTICES.md', notices(bundledPackages));
