// What users stored with version 1 must open for ever. Add samples here, and never change one.
import { readFileSync } from 'node:fs';
import { expect, scenarioOf, script, test } from './hosts.ts';
import { pageUrl } from './lab.ts';
import { entries, openRecent } from './recent.ts';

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

test('every record of version 1 becomes recent work, with its date, its exercise and its rows', async ({
  lab,
  page,
  site,
}) => {
  await page.goto(site.put('empty.html', ''));
  const rows = await page.evaluate(async (small) => {
    const x = Float64Array.from({ length: 10_000 }, (_, cell) => Math.sin(cell));
    const y = Uint8Array.from({ length: 5000 }, (_, row) => row % 2);
    const opening = indexedDB.open('logit-lab');
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore('rows').put({ x: new Blob([x]), y }, 'logit-lab / 9-9');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const json = JSON.stringify({
      version: 1,
      settings: { iterations: 3 },
      data: { features: ['a', 'b'], x: [], y: [] },
    });
    const scenario = { json, rows: 'logit-lab / 9-9', source: { name: 'big.csv', notes: [], standardized: false } };
    const moons = { json: '{"version":1,"settings":{"alpha":2},"data":{"dataset":"moons"}}' };
    localStorage['logit-lab / 1-1'] = small;
    localStorage['logit-lab / 2-2'] = JSON.stringify({
      time: Date.UTC(2026, 5, 15),
      origin: '',
      kind: 'large',
      scenario,
    });
    localStorage['logit-lab / 3-3'] = JSON.stringify({ time: 1, origin: '', kind: 'replaceable', scenario: moons });
    return { x: [...x], y: [...y] };
  }, sample('autosave.json'));

  await page.goto(`${site.origin}/index.html`);
  await lab.expectPoints(8);
  await lab.button('Open…').click();
  await expect(entries(lab)).toHaveText([/Why\?/, /big\.csv.*Jun\s1\d,\s2026.*5,000/s, /Moons.*α\s=\s2/s]);
  await page.reload();
  await openRecent(lab, 'big.csv');
  await lab.expectPoints('5,000');
  const { data } = await scenarioOf(lab.element);
  expect({ ...data, x: data.x.flat() }).toMatchObject({ ...rows, features: ['a', 'b'], table: 'original' });
  await expect(page.locator('.source')).toContainText('big.csv');
  await openRecent(lab, 'Why?');
  await expect(lab.button('Reset')).toBeVisible();
  await expect.poll(() => weights(lab)).toEqual(near(expected.autosave));
});
