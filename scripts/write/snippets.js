// Keeps a manual page's snippets equal to the tested files that they come from.
import { readFileSync } from 'node:fs';
import { fromRoot } from '../root.js';

const SNIPPET = /(<!-- from (\S+) -->\n\n```\w+\n)[^]*?^```$/gm;

/** Fills each fence that follows a `<!-- from path -->` comment with that file. */
export function withSnippets(page) {
  const read = (path) => readFileSync(fromRoot(path), 'utf8').replaceAll('\r', '');
  return page.replace(SNIPPET, (_, opening, path) => `${opening}${read(path)}\`\`\``);
}
