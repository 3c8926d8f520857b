import { readFile } from 'node:fs/promises';

/** Overlapping classes on uneven scales, with an id, a category, a gap and a stray word. */
export const customers = [
  'Customer survey',
  'id,age (years),income,region,bought',
  ...Array.from({ length: 60 }, (_, i) => {
    const [age, income] = [20 + ((i * 17) % 45), 20_000 + ((i * 7919) % 61) * 1000];
    const bought = age + income / 2000 + 25 * Math.sin(i * i) > 66 ? 'yes' : 'no';
    return [i + 1, i === 4 ? 'NA' : age, i === 9 ? 'ask' : income, ['north', 'south', 'west'][i % 3], bought].join();
  }),
].join('\r\n');

export const choose = (page, name, content) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  for (const type of ['dragover', 'drop']) await page.locator('.stage').dispatchEvent(type, { dataTransfer });
}

export async function load(lab, text, points) {
  await choose(lab.page, 'data.csv', text);
  await lab.button('Use this data').click();
  await lab.expectPoints(points);
}

export async function download(page, button) {
  const [saved] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFile(await saved.path());
}
