import { load } from './files.ts';
import { expect } from './lab.ts';

let state = 7;
function random() {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

/** Students owe more, and so default more often, though at any one balance they default less. Row 3 owes nothing. */
export const debtors = Array.from({ length: 600 }, (_, row) => {
  const student = Number(random() < 0.35);
  const balance = row === 2 ? 0 : Math.round(300 + 600 * student + 500 * (random() + random()));
  const [income, region] = [Math.round(20_000 + 30_000 * random()), ['east', 'north', 'west'][row % 3]];
  const score = -5 + balance / 220 - 1.2 * student + (region === 'west' ? 0.6 : 0);
  return { student, balance, income, region, y: Number(random() < 1 / (1 + Math.exp(-score))) };
});

export const debtorsCsv = [
  'student,balance,income,region,default',
  ...debtors.map((row) => [row.student ? 'Yes' : 'No', row.balance, row.income, row.region, row.y ? 'Yes' : 'No']),
].join('\n');

/** The same rows, as the engine takes them. */
export const debtorsTable = {
  x: debtors.map((row) => [row.student, row.balance, row.income, +(row.region === 'north'), +(row.region === 'west')]),
  y: debtors.map(({ y }) => y),
  columns: [
    { name: 'student', levels: ['No', 'Yes'] },
    { name: 'balance' },
    { name: 'income' },
    { name: 'region', levels: ['east', 'north', 'west'] },
  ],
};

export async function openDebtors(lab) {
  await lab.open('#tab=model');
  await load(lab, debtorsCsv, debtors.length);
}

export const settled = (page) => expect(page.locator('.stale, [aria-busy=true]')).toHaveCount(0);
export const tick = (page, name) => page.getByRole('checkbox', { name, exact: true });
export const settingsOf = (lab) => lab.element.evaluate(({ scenario }) => scenario.settings);

export async function addTerm(lab, kind, of, times) {
  await lab.button('Add a term').click();
  await lab.choose('Kind of term', kind);
  await lab.choose('Of', of);
  if (times) await lab.choose('Times', times);
  await lab.page.locator('.term-form .primary').click();
}

/** The numbers in a table's row, in reading order. */
export async function numbersIn(table, name) {
  const cells = await table.getByRole('row', { name }).locator('td').allInnerTexts();
  return (
    cells
      .join(' ')
      .replaceAll('−', '-')
      .match(/-?\d[\d.e-]*/g) ?? []
  ).map(Number);
}

/** Waits until a row shows these numbers, to the digits that it has. */
export function expectNumbers(table, name, expected, tolerance = 0.005) {
  const rounded = async () =>
    (await numbersIn(table, name)).map((shown, at) =>
      Math.abs(shown / expected[at] - 1) < tolerance ? expected[at] : shown,
    );
  return expect.poll(rounded).toEqual(expected);
}
