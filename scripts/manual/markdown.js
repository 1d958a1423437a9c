// Renders Markdown as a repository's host does, with its links and examples suited to the site.
import { posix } from 'node:path';
import { slug } from 'github-slugger';
import highlighter from 'highlight.js/lib/common';
import MarkdownIt from 'markdown-it';
import anchors from 'markdown-it-anchor';
import { examplePage, frameStyle, missingLibraries } from './examples.js';
import { rootFrom, siteLink, sitePathOf } from './paths.js';

highlighter.registerAliases(['vue', 'svelte'], { languageName: 'xml' });

const highlight = (code, language) =>
  highlighter.getLanguage(language) ? highlighter.highlight(code, { language }).value : '';

/** Eleventy gives a page's data to markdown-it as its `env`. */
export const sourceOf = ({ page }) => posix.normalize(page.inputPath);

function links(markdown) {
  function rewrite(tokens, source) {
    for (const [index, token] of tokens.entries()) {
      if (token.type === 'image') token.attrSet('src', siteLink(source, token.attrGet('src')));
      if (token.type !== 'link_open') continue;
      const href = siteLink(source, token.attrGet('href'));
      if (href) {
        token.attrSet('href', href);
        continue;
      }
      const file = posix.join(posix.dirname(source), token.attrGet('href'));
      token.attrs = [['title', `${file} in the repository`]];
      token.tag = tokens.slice(index).find(({ type }) => type === 'link_close').tag = 'span';
    }
  }
  markdown.core.ruler.push('site-links', ({ tokens, env }) => {
    for (const { children } of tokens) rewrite(children ?? [], sourceOf(env));
  });
}

export const plainText = ({ children }) =>
  children.map(({ type, content }) => (type === 'softbreak' ? ' ' : content)).join('');

/** A wide table scrolls by itself, also by keys, and on a phone each cell names its column. */
function tables(markdown) {
  const { rules } = markdown.renderer;
  rules.table_open = () => '<div class="table" tabindex="0"><table>';
  rules.table_close = () => '</table></div>';
  markdown.core.ruler.push('column-names', ({ tokens }) => {
    let names;
    let column;
    for (const [index, token] of tokens.entries()) {
      if (token.type === 'table_open') names = [];
      if (token.type === 'tr_open') column = 0;
      if (token.type === 'td_open') token.attrSet('data-column', names[column++]);
      if (token.type !== 'th_open') continue;
      names.push(plainText(tokens[index + 1]));
      // A comparison's empty corner heads nothing.
      if (!names.at(-1)) token.tag = tokens[index + 2].tag = 'td';
    }
  });
}

const isExample = ({ type, info }) => type === 'fence' && info === 'html';

function listings(markdown, examples) {
  const { escapeHtml } = markdown.utils;
  const { fence } = markdown.renderer.rules;

  function liveExample(code, number, source) {
    const page = sitePathOf(source);
    const name = page.replace(/^manual\/|\.html$/g, '').replaceAll('/', '-');
    const path = `manual/examples/${name}-${number}.html`;
    const title = `Example ${number} of ${source}`;
    examples.set(path, examplePage(title, code));
    const root = rootFrom(page);
    return `<figure class="live">
      <div class="frame" data-title="Live example ${number}" style="${frameStyle(code)}"></div>
      <figcaption>
        <a href="${root}manual/start.html#running-the-examples">Run it yourself</a>
        <a class="alone" href="${root}${path}">Open on its own</a>
      </figcaption>
    </figure>`;
  }

  markdown.renderer.rules.fence = (tokens, index, options, env, renderer) => {
    const pre = fence(tokens, index, options, env, renderer).replace('<pre', '<pre tabindex="0"');
    if (!isExample(tokens[index])) return `<div class="code">${pre}</div>`;

    const code = tokens[index].content;
    const number = tokens.slice(0, index + 1).filter(isExample).length;
    const listing = `<div class="code" id="source-${number}">${pre}</div>`;
    const [missing] = missingLibraries(code);
    if (missing) {
      return `${listing}<p class="not-live">This example isn't running here:
        it needs <code>${escapeHtml(missing)}</code>, which the site doesn't ship.</p>`;
    }
    return `<div class="example">${liveExample(code, number, sourceOf(env))}${listing}</div>`;
  };
}

/** Rendering adds each live example's page to the map `examples`, by its path on the site. */
export function createMarkdown(examples) {
  return new MarkdownIt({ html: true, highlight })
    .use(anchors, { slugify: slug, tabIndex: false, permalink: anchors.permalink.headerLink() })
    .use(links)
    .use(tables)
    .use(listings, examples);
}

/** The `{ level, id, text }` of each heading in a page's data. */
export function headingsOf(markdown, { page }) {
  const tokens = markdown.parse(page.rawInput, { page });
  return tokens.flatMap((token, index) => {
    if (token.type !== 'heading_open') return [];
    const text = plainText(tokens[index + 1]);
    return { level: Number(token.tag[1]), id: token.attrGet('id'), text };
  });
}
