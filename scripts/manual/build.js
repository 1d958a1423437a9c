// Makes the manual in memory: Eleventy renders the Markdown, and Pagefind indexes it for search.
import { readdirSync, readFileSync } from 'node:fs';
import Eleventy from '@11ty/eleventy';
import * as pagefind from 'pagefind';
import { fromRoot } from '../root.js';
import { createMarkdown, headingsOf, sourceOf } from './markdown.js';
import { rootFrom, sitePathOf } from './paths.js';

/** The Markdown of `docs/`, `bench/` and the top level is left. */
const NOT_IN_MANUAL = '{demo,dist,scripts,site,src,test}/**';

/** The manual looks like the demos by using their files. */
const FROM_DEMOS = ['style.css', 'light.css', 'icon.svg', 'dom.js'];

/** Pagefind also writes search boxes of other designs. */
const UNUSED_BY_SEARCH = /^pagefind-(ui|modular-ui|highlight)\./;

/** The README leads, then come the pages in its tables, in their order, and then the rest. */
function inReadingOrder(pages) {
  const readme = readFileSync(fromRoot('README.md'), 'utf8');
  const listed = ['README.md', ...(readme.match(/(?<=^\| \[.*?\]\()[^)#]+/gm) ?? [])];
  const rank = (page) => {
    const index = listed.indexOf(sourceOf(page));
    return index < 0 ? listed.length : index;
  };
  return pages.toSorted((a, b) => rank(a) - rank(b) || a.url.localeCompare(b.url));
}

function configure(eleventy, examples) {
  const markdown = createMarkdown(examples);
  // The cache outlives a build, and would hide edits from the development server.
  eleventy.setUseTemplateCache(false);
  eleventy.setTemplateFormats('md');
  eleventy.ignores.add(NOT_IN_MANUAL);
  eleventy.setLibrary('md', markdown);
  eleventy.setIncludesDirectory('scripts/manual');
  // Vue's and Angular's examples hold `{{ }}`, which is no template of ours.
  eleventy.addGlobalData('templateEngineOverride', 'md');
  eleventy.addGlobalData('layout', 'layout.njk');
  eleventy.addGlobalData('eleventyComputed', {
    permalink: (data) => sitePathOf(sourceOf(data)),
    root: (data) => rootFrom(sitePathOf(sourceOf(data))),
    headings: (data) => headingsOf(markdown, data),
  });
  eleventy.addCollection('manual', (collection) => inReadingOrder(collection.getAll()));
}

async function renderPages(examples) {
  const eleventy = new Eleventy('.', 'site', {
    configPath: false,
    quietMode: true,
    config(config) {
      configure(config, examples);
    },
  });
  const pages = await eleventy.toJSON();
  return pages.map(({ inputPath, content }) => [
    sitePathOf(sourceOf({ page: { inputPath } })),
    content,
  ]);
}

/** Pagefind's calls return their errors. */
async function checked(call) {
  const result = await call;
  if (result.errors.length > 0) throw new Error(`Pagefind failed: ${result.errors.join(' ')}`);
  return result;
}

async function indexForSearch(pages) {
  try {
    const { index } = await checked(pagefind.createIndex());
    for (const [path, content] of pages) {
      await checked(index.addHTMLFile({ sourcePath: path.replace('manual/', ''), content }));
    }
    const { files } = await checked(index.getFiles());
    return files
      .filter(({ path }) => !UNUSED_BY_SEARCH.test(path))
      .map(({ path, content }) => [`manual/pagefind/${path.replaceAll('\\', '/')}`, content]);
  } finally {
    await pagefind.close();
  }
}

function copiedFiles() {
  const namesIn = (folder) => readdirSync(fromRoot(folder));
  const inTheme = (folder) => (name) => [`manual/theme/${name}`, `${folder}/${name}`];
  const published = ['LICENSE', ...namesIn('docs/images').map((name) => `docs/images/${name}`)];
  return [
    ...namesIn('scripts/manual/theme').map(inTheme('scripts/manual/theme')),
    ...FROM_DEMOS.map(inTheme('demo/shared')),
    ...published.map((file) => [sitePathOf(file), file]),
  ].map(([path, file]) => [path, readFileSync(fromRoot(file))]);
}

/** Two maps from a path on the site to its content: finished `files`, and `examples` to bundle. */
export async function buildManual() {
  const examples = new Map();
  const pages = await renderPages(examples);
  return {
    examples,
    files: new Map([...pages, ...(await indexForSearch(pages)), ...copiedFiles()]),
  };
}
