// Where a file of the repository is on the site. Every path here uses `/` and has no leading one.
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { fromRoot } from '../root.js';

/** The first rule that matches a repository path gives its path on the site. */
const RULES = [
  [/^README\.md$/, 'manual/index.html'],
  [/^CONTRIBUTING\.md$/, 'manual/contributing.html'],
  [/^CHANGELOG\.md$/, 'manual/changelog.html'],
  [/^LICENSE$/, 'manual/LICENSE.txt'],
  [/^(?:docs\/)?(.*)\.md$/, 'manual/$1.html'],
  [/^docs\/(images\/.*)$/, 'manual/$1'],
  [/^demo\/([\w-]+)\/?$/, '$1/'],
  [/^demo\/((?:[\w-]+\/)?index\.html|example\.html)$/, '$1'],
];

/** `undefined` for a file that the site doesn't hold, such as source code. */
export function sitePathOf(file) {
  const rule = RULES.find(([pattern]) => pattern.test(file));
  return rule && file.replace(...rule);
}

/** The way from a page up to the front page. No URL is absolute, so any base path will do. */
export const rootFrom = (sitePath) => '../'.repeat(sitePath.split('/').length - 1);

/**
 * A link of the Markdown file `source`, as its page on the site needs it, or `undefined` if it
 * leads to a part of the repository that isn't there. A dead link stays, for the tests to find.
 */
export function siteLink(source, href) {
  if (/^([a-z]+:|#)/.test(href)) return href;
  const [, target, fragment] = /^([^#]*)(.*)$/.exec(href);
  const file = posix.join(posix.dirname(source), target);
  if (!existsSync(fromRoot(file))) return href;
  const sitePath = sitePathOf(file);
  return sitePath && `${rootFrom(sitePathOf(source))}${sitePath}${fragment}`;
}
