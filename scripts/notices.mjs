// The third-party notices that ship with the package.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @param {string} folder */
function packageNotice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => `\n\`\`\`text\n${readFileSync(join(folder, file), 'utf8').trim()}\n\`\`\`\n`);
  return `## ${name} ${version}\n\nLicence: ${license}\n${texts.join('')}`;
}

/**
 * The fixed notices for the WebAssembly and the data, then one for each bundled npm package.
 * @param {Iterable<string>} folders
 */
export function notices(folders) {
  return [readFileSync('scripts/notices.md', 'utf8'), ...[...folders].map(packageNotice).sort()].join('\n');
}
