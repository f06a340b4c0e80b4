import { readFileSync } from 'node:fs';

/** @type {(heads: string[], rows: (string | number)[][]) => string} */
export const table = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/**
 * The page's text, with each table in place of what lies between `<!-- name -->` and `<!-- end -->`.
 * @param {string} page
 * @param {Record<string, string>} tables
 */
export function withTables(page, tables) {
  let text = readFileSync(page, 'utf8');
  for (const [name, markdown] of Object.entries(tables)) {
    const place = new RegExp(`<!-- ${name} -->[^]*?<!-- end -->`);
    if (!place.test(text)) throw new Error(`${page} has no <!-- ${name} --> with an <!-- end --> after it`);
    text = text.replace(place, () => `<!-- ${name} -->\n\n${markdown}\n\n<!-- end -->`);
  }
  return text;
}
