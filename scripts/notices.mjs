// The licences of what went into a built file.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @param {string} path */
const read = (path) => readFileSync(path, 'utf8').trim();

/** Work that comes without an npm package, or whose package does not credit it, by a file that shows it to be there. */
const handWritten = { 'webassembly.md': /\/logit\.js$/, 'data.md': /\/penguins\.csv/ };

/** @param {string} folder */
function packageNotice(folder) {
  const { name, version, license } = JSON.parse(read(join(folder, 'package.json')));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => `\`\`\`text\n${read(join(folder, file))}\n\`\`\``);
  return [`## ${name} ${version}`, `Licence: ${license}`, ...texts].join('\n\n');
}

/**
 * Markdown with Logit Lab's own licence, and a notice for each work of others among the bundled files.
 * @param {Iterable<string>} bundled
 */
export function notices(bundled) {
  const files = [...bundled];
  const folders = new Set(files.flatMap((file) => file.match(/^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [
    `# Logit Lab\n\n\`\`\`text\n${read('LICENSE')}\n\`\`\``,
    '# Third-party notices',
    ...Object.entries(handWritten)
      .filter(([, sign]) => files.some((file) => sign.test(file)))
      .map(([name]) => read(join('scripts/notices', name))),
    ...[...folders].map(packageNotice).sort(),
  ].join('\n\n');
}
