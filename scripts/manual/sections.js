// Cuts the manual into the sections that search finds. Code listings are left out.
import { inGroups, OTHER_PAGES } from './contents.js';
import { plainText, sourceOf } from './markdown.js';
import { sitePathOf } from './paths.js';

/** A guide counts as 1, so that it comes before a page that only mentions the same words. */
const GROUP_WEIGHTS = { Reference: 0.5, [OTHER_PAGES]: 0.2 };

/** These tables name nearly every option, so they are a reference in whichever group they stand. */
const PAGE_WEIGHTS = { 'docs/moving-over.md': GROUP_WEIGHTS.Reference };

/** Each heading's `{ anchor, heading, passages }`. A passage is a paragraph or a row of a table. */
function sectionsIn(tokens) {
  const sections = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type !== 'inline') continue;
    const [outer, opening] = [tokens[index - 2], tokens[index - 1]];
    const text = plainText(token);
    const passages = sections.at(-1)?.passages;
    if (opening.type === 'heading_open') {
      sections.push({ anchor: opening.attrGet('id'), heading: text, passages: [] });
    } else if (opening.type === 'td_open' && outer.type !== 'tr_open') {
      if (text) passages.push(`${passages.pop()} · ${text}`);
    } else if (opening.type !== 'th_open') {
      passages?.push(text);
    }
  }
  return sections;
}

/** `path` leads from `manual/` to the section's page. A page's first section has no `anchor`. */
export function searchSections(markdown, allPages) {
  return inGroups(allPages).flatMap(({ name, pages }) =>
    pages.flatMap(({ page }) => {
      const [first, ...rest] = sectionsIn(markdown.parse(page.rawInput, { page }));
      const source = sourceOf({ page });
      const ofPage = {
        path: sitePathOf(source).replace('manual/', ''),
        title: first.heading,
        weight: PAGE_WEIGHTS[source] ?? GROUP_WEIGHTS[name] ?? 1,
      };
      return [{ ...first, anchor: '' }, ...rest].map((section) => ({ ...ofPage, ...section }));
    }),
  );
}
