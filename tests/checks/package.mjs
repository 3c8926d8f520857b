// Installs the package in an empty folder, from a tarball and from a git URL, and uses it as its readers would.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { announce, run } from '../../scripts/programs.mjs';
import * as toolchain from '../../scripts/toolchain.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'logit-lab-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

async function assertTrains(address) {
  const browser = await chromium.launch({ executablePath: await toolchain.chromium() });
  try {
    const page = await browser.newPage();
    await page.goto(address);
    const loss = await page.locator('logit-lab').evaluate((lab) => lab.ready.then(() => [...lab.run.loss]));
    assert.ok(loss.at(-1) < loss[0], `The loss did not fall at ${address}.`);
  } finally {
    await browser.close();
  }
}

async function check(name, source) {
  announce(`Installing from ${name}`);
  const app = mkdtempSync(join(scratch, 'app-'));
  cpSync('tests/checks/app', app, { recursive: true });
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
  run(['npm', 'install', source], { cwd: app });
  const dist = join(app, 'node_modules/logit-lab/dist');
  assert.match(readFileSync(join(dist, 'THIRD_PARTY_NOTICES.md'), 'utf8'), /## Eigen.*## lit-html/s);

  run([process.execPath, 'train.mjs'], { cwd: app });
  run([resolve('node_modules/.bin/tsc')], { cwd: app });
  console.log('The types hold in a strict project.');

  await build({ root: app, logLevel: 'error' });
  const server = await preview({ root: app, preview: { host: '127.0.0.1', port: 0 } });
  await assertTrains(server.resolvedUrls.local[0]).finally(() => server.close());
  console.log('The element trains in a Vite app.');

  await assertTrains(pathToFileURL(join(dist, 'index.html')).href);
  console.log('The page opens from disk.');
}

run(['npm', 'pack', '--loglevel=error', '--pack-destination', scratch]);
await check('the tarball', join(scratch, readdirSync(scratch)[0]));
await check('the last commit, by its git URL (this builds it from nothing)', `git+${pathToFileURL('.')}`);
