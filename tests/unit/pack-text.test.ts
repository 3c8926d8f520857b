import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packText } from '../../scripts/pack-text.mjs';

/** What a bundle hands to `report`. */
function outcome(code) {
  const reports = [];
  new Function('report', code)((value) => reports.push(value));
  return reports;
}

test('texts come back in place, whatever code stands between them', async () => {
  const texts = fc.sample(fc.string({ unit: 'binary', maxLength: 30 }), { seed: 1, numRuns: 200 });
  const script = `(function(){"use strict";
    const list = ${JSON.stringify([...texts, 'half a pair \ud800', 'a join \x1e inside'])};
    const never = false && "this is never evaluated", twice = () => "this is evaluated twice";
    const { given = "an unused default" } = { given: "given after all" };
    const filled = ({ count: n, name: m }) => \`\${n} 个点 in \${m}\`, computed = ({ count: n }) => \`just \${n + 1} points\`;
    report([list, never, twice(), twice(), given, { "a long key name": "中" }, filled({ count: 2, name: "$&" }), computed({ count: 1 })]);
  })();`;
  const packed = await packText(script);
  expect(packed).not.toContain('个点');
  expect(outcome(packed)).toEqual(outcome(script));
});
