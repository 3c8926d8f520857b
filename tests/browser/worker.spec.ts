import { build } from 'vite';
import { expect, test } from './hosts.ts';

test('a worker that crashes is replaced, and the points stay', async ({ lab, page }) => {
  await lab.open();
  const [first] = page.workers();
  const closed = first.waitForEvent('close');
  await first.evaluate(() => {
    setTimeout(() => {
      throw new Error('A crash, staged by the test.');
    });
  });
  await closed;
  await lab.type(lab.iterations, '7');
  await expect.poll(async () => (await lab.run()).iterations).toBe(7);
  expect(page.workers()).toHaveLength(1);
  await lab.expectPoints(120);
});

test('without a worker the same run comes out, and a long one can still be cancelled', async ({ lab, page }) => {
  await lab.open();
  const inWorker = await lab.run();
  await page.addInitScript(() => Reflect.deleteProperty(window, 'Worker'));
  await page.goto('about:blank');
  await lab.open();
  expect(page.workers()).toHaveLength(0);
  expect(await lab.run()).toEqual(inWorker);
  await lab.type(lab.iterations, '1000000');
  await lab.type(lab.iterations, '7');
  await expect.poll(async () => (await lab.run()).iterations).toBe(7);
});

test('the workers run after a bundler has lowered the package to ES2020, keeping names', async ({
  site,
  host,
  page,
}) => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      target: 'es2020',
      lib: { entry: 'dist/logit-lab.js', formats: ['es'] },
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  site.put('app.js', output[0].code);
  await host('<script type="module" src="app.js"></script><logit-lab></logit-lab>');
  const loss = await page.locator('logit-lab').evaluate((lab) => [...lab.run.loss]);
  expect(loss.at(-1)).toBeLessThan(loss[0]);

  const buffer = Buffer.from('hours,passed\n1.5,no\n2.5,yes\n3.5,no\n4.5,yes');
  await page.locator('input[type=file]').setInputFiles({ name: 'exam.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('button', { name: 'Use this data' })).toBeEnabled();
  expect(page.workers()).toHaveLength(2);
});
