// What users stored with version 1 must open for ever. Add samples here, and never change one.
import { readFileSync } from 'node:fs';
import { expect, scenarioOf, script, test } from './hosts.ts';
import { pageUrl } from './lab.ts';

const sample = (name) => readFileSync(new URL(`../samples/version-1/${name}`, import.meta.url), 'utf8');
const expected = JSON.parse(sample('weights.json'));
/** A later engine may add its numbers in another order, which moves the last digits. */
const near = (weights) => weights.map((weight) => expect.closeTo(weight, 9));
const weights = async (lab) => (await lab.run()).weights;

test('links of version 1 open', async ({ lab, page }) => {
  await lab.open();
  for (const { fragment, weights: wanted } of JSON.parse(sample('links.json'))) {
    await page.goto(pageUrl + fragment);
    await expect.poll(() => weights(lab), fragment).toEqual(near(wanted));
    await expect(lab.notice).toHaveCount(0);
  }
});

test('a file of version 1 opens whole', async ({ lab, host, site }) => {
  await host(`${script}<logit-lab src="${site.put('scenario.json', sample('scenario.json'))}"></logit-lab>`);
  expect(await weights(lab)).toEqual(near(expected.file));
  expect(await scenarioOf(lab.element)).toMatchObject(JSON.parse(sample('scenario.json')));
});

test('a snippet of version 1, whose element a saved page holds too, opens', async ({ lab, host }) => {
  await host(sample('snippet.txt'));
  expect(await weights(lab)).toEqual(near(expected.snippet));
});

test('an autosave of version 1 opens', async ({ lab, page }) => {
  const key = `logit-lab ${new URL('.', pageUrl).pathname} 1-1`;
  await page.addInitScript(([key, record]) => localStorage.setItem(key, record), [key, sample('autosave.json')]);
  await lab.open();
  expect(await weights(lab)).toEqual(near(expected.autosave));
});
