import { expect, test } from './lab.ts';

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
