// Moves a script's prose, styles and lessons into one LZMA block, which keeps the page under its size limit.
// They are a quarter of the script, and gzip, with its short memory and no model of Chinese, packs them poorly.

import { parseSync } from 'vite';
import { bundle, packed } from './plugins.mjs';
import { splice } from './splice.mjs';

/** @typedef {import('vite').ESTree.Node} Node */

/** Shorter texts cost more to fetch from the block than they save. */
const SHORTEST = 8;
/** Names for the function that gives the next text, and for the WebAssembly. Minified names are never this long. */
const [NEXT, BINARY] = ['$text', '$binary'];

/** Code inside these may run never, or twice. Outside them it runs once, in the order written. */
const CONDITIONAL = /Function|Class|Conditional|Logical|Chain|If|For|While|Switch|Try|Tagged|AssignmentPattern/;

/**
 * A text as pieces: words, then by turns the name of a parameter and more words. Null for any other code.
 * @param {Node} node
 * @returns {string[] | null}
 */
function piecesOf(node) {
  if (node.type === 'Literal') return typeof node.value === 'string' ? [node.value] : null;
  if (node.type === 'TemplateLiteral')
    return node.expressions.length === 0 ? [node.quasis[0].value.cooked ?? ''] : null;
  // A wording that only fills in its parameters: ({ count }) => `${count} rows`.
  if (node.type !== 'ArrowFunctionExpression' || node.async || node.body.type !== 'TemplateLiteral') return null;
  const [{ quasis, expressions }, [pattern]] = [node.body, node.params];
  if (node.params.length !== 1 || pattern.type !== 'ObjectPattern' || expressions.length === 0) return null;
  const pieces = [quasis[0].value.cooked ?? ''];
  for (const [index, hole] of expressions.entries()) {
    const property = pattern.properties.find(
      ({ value }) => value?.type === 'Identifier' && hole.type === 'Identifier' && value.name === hole.name,
    );
    if (property?.type !== 'Property' || property.computed || property.key.type !== 'Identifier') return null;
    pieces.push(property.key.name, quasis[index + 1].value.cooked ?? '');
  }
  return pieces;
}

/**
 * The texts that a piece of code evaluates exactly once, in that order.
 * @param {Node} node
 * @returns {Generator<{ start: number, end: number, pieces: string[] }>}
 */
function* textsIn(node) {
  const pieces = piecesOf(node);
  if (pieces) {
    const whole = pieces.join('');
    const isWorthIt = whole.length >= SHORTEST || /\p{Script=Han}/u.test(whole);
    // Control characters mark the joins in the block, and half a surrogate pair has no UTF-8.
    if (isWorthIt && !/(?![\n\t])\p{Control}|\p{Surrogate}/u.test(whole)) yield { ...node, pieces };
  } else if (!CONDITIONAL.test(node.type) && !('directive' in node && node.directive)) {
    if (node.type === 'AssignmentExpression' && node.operator !== '=') return;
    const children = Object.entries(node).flatMap(([role, value]) => (role === 'key' || role === 'id' ? [] : value));
    for (const child of children.filter((value) => value?.type).sort((a, b) => a.start - b.start))
      yield* textsIn(child);
  }
}

/**
 * @param {string} script one function that is called at once, as a bundler writes it
 * @returns {Promise<string>} statements that do the same
 */
export async function packText(script) {
  // What is packed already joins the block at the top, since gzip loses 1 KB at each border between base64 and code.
  const binary = script.match(/([`"])[\w+/=]{1000,}\1/)?.[0];
  const code = binary ? script.replace(binary, BINARY) : script;
  const { program } = parseSync('script.js', code, { preserveParens: false });
  let [wrapper] = /** @type {Node[]} */ (program.body);
  while (wrapper.type !== 'BlockStatement') {
    wrapper = ['expression', 'argument', 'callee', 'body'].map((key) => Reflect.get(wrapper, key)).find(Boolean);
  }
  const texts = [...textsIn(wrapper)];
  const calls = texts.map(({ start, end }) => ({ start, end, text: `${NEXT}()` }));
  const block = packed(Buffer.from(texts.map(({ pieces }) => pieces.join('\x1f')).join('\x1e')));
  const unpacker = await bundle('web/unpack-text.ts', 'iife');
  return `var ${BINARY}=${binary},${NEXT}="${block}";${unpacker};${NEXT}=entry.unpackText(${NEXT});${splice(code, calls)}`;
}
