import { readFile, writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { fromRoot } from '../support/paths.js';

const PAGE = fromRoot('docs', 'performance.md');

/** Puts each block of Markdown between the marker comments that bear its name. */
export async function rewritePage(blocks) {
  let text = await readFile(PAGE, 'utf8');
  for (const [name, markdown] of Object.entries(blocks)) {
    const [start, end] = [`<!-- bench:${name} -->`, `<!-- /bench:${name} -->`];
    const block = new RegExp(`${start}.*?${end}`, 's');
    if (!block.test(text)) throw new Error(`${PAGE} lacks ${start} and ${end}.`);
    text = text.replace(block, () => `${start}\n\n${markdown}\n\n${end}`);
  }
  await writeFile(PAGE, await format(text, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}
