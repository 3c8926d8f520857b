import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { englishErrors } from '../../wasm/errors.ts';

const pages = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];
const textOf = (page) => readFileSync(page, 'utf8');
const examples = pages.flatMap((page) =>
  [...textOf(page).matchAll(/```js\n(import [^`]*'logit-lab\/[\s\S]*?)```/g)].map(([, code]) => [page, code]),
);

test('the README, the engine and the reader each have an example', () => {
  expect(examples.map(([page]) => page)).toEqual(
    expect.arrayContaining(['README.md', 'docs/engine.md', 'docs/data.md']),
  );
});

test.each(examples)('the example in %s prints what its comments say', (_, code) => {
  const env = { ...process.env, FORCE_COLOR: '0' };
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', code], { encoding: 'utf8', env });
  const promised = [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, line]) => line);
  expect(promised).not.toEqual([]);
  expect(printed.split('\n')).toEqual(expect.arrayContaining(promised));
});

test('the engine’s page lists every code that it can throw', () => {
  const listed = textOf('docs/engine.md');
  // Only the page has a worker.
  expect(Object.keys(englishErrors).filter((code) => !listed.includes(`\`${code}\``))).toEqual(['workerFailed']);
});

test.each(pages)('the links in %s lead somewhere', (page) => {
  const targets = [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
    join(dirname(page), target),
  );
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
