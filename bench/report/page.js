import { readFile, writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { fromBench, fromRoot } from '../support/paths.js';

const PAGES = [fromRoot('docs', 'performance.md'), fromBench('results.md')];
const BLOCK = /(<!-- bench:([\w-]+) -->).*?(<!-- \/bench:\2 -->)/gs;

/** Puts each block of Markdown between the marker comments that bear its name, in either page. */
export async function rewritePages(blocks) {
  const unplaced = new Set(Object.keys(blocks));
  for (const page of PAGES) {
    const text = (await readFile(page, 'utf8')).replace(BLOCK, (_, start, name, end) => {
      if (!(name in blocks)) throw new Error(`${page} has ${start}, which is no section.`);
      unplaced.delete(name);
      return `${start}\n\n${blocks[name]}\n\n${end}`;
    });
    await writeFile(page, await format(text, { ...(await resolveConfig(page)), filepath: page }));
  }
  if (unplaced.size) throw new Error(`No page has a place for ${[...unplaced].join(', ')}.`);
}
