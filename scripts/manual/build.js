// Makes the manual in memory. Eleventy renders the Markdown, and esbuild bundles the pages' script.
import { readdirSync, readFileSync } from 'node:fs';
import Eleventy from '@11ty/eleventy';
import { build } from 'esbuild';
import { DEMOS } from '../../demo/shared/demos.js';
import { fromRoot } from '../root.js';
import { inGroups } from './contents.js';
import { LIBRARY_FILES } from './examples.js';
import { createMarkdown, headingsOf, sourceOf } from './markdown.js';
import { rootFrom, sitePathOf } from './paths.js';
import { searchSections } from './sections.js';

/** The Markdown of `docs/`, `bench/` and the top level is left. */
const NOT_IN_MANUAL = '{demo,dist,scripts,site,src,test}/**';

/** The manual looks like the demos by using their files. */
const FROM_DEMOS = ['style.css', 'light.css', 'icon.svg'];

function configure(eleventy, markdown) {
  // The cache outlives a build, and would hide edits from the development server.
  eleventy.setUseTemplateCache(false);
  eleventy.setTemplateFormats('md');
  eleventy.ignores.add(NOT_IN_MANUAL);
  eleventy.setLibrary('md', markdown);
  eleventy.setIncludesDirectory('scripts/manual');
  // Vue's and Angular's examples hold `{{ }}`, which is no template of ours.
  eleventy.addGlobalData('templateEngineOverride', 'md');
  eleventy.addGlobalData('layout', 'layout.njk');
  eleventy.addGlobalData('demos', DEMOS);
  eleventy.addGlobalData('eleventyComputed', {
    permalink: (data) => sitePathOf(sourceOf(data)),
    root: (data) => rootFrom(sitePathOf(sourceOf(data))),
    headings: (data) => headingsOf(markdown, data),
  });
  eleventy.addCollection('groups', (collection) => inGroups(collection.getAll()));
  eleventy.addCollection('manual', (collection) =>
    inGroups(collection.getAll()).flatMap(({ pages }) => pages),
  );
}

/** Each page's `content`, with the data that markdown-it needs to parse the page again. */
async function renderPages(markdown) {
  const eleventy = new Eleventy('.', 'site', {
    configPath: false,
    quietMode: true,
    config(config) {
      configure(config, markdown);
    },
  });
  return (await eleventy.toJSON()).map(({ content, ...page }) => ({ content, page }));
}

async function bundleScript() {
  const { outputFiles } = await build({
    entryPoints: [fromRoot('scripts/manual/browser/page.js')],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

function copiedFiles() {
  const namesIn = (folder) => readdirSync(fromRoot(folder));
  const inTheme = (folder) => (name) => [`manual/theme/${name}`, `${folder}/${name}`];
  const published = ['LICENSE', ...namesIn('docs/images').map((name) => `docs/images/${name}`)];
  return [
    ...namesIn('scripts/manual/theme').map(inTheme('scripts/manual/theme')),
    ...FROM_DEMOS.map(inTheme('demo/shared')),
    ...published.map((file) => [sitePathOf(file), file]),
    ...Object.entries(LIBRARY_FILES).map(([file, path]) => [path, file]),
  ].map(([path, file]) => [path, readFileSync(fromRoot(file))]);
}

/** Two maps from a path on the site to its content: finished `files`, and `examples` to bundle. */
export async function buildManual() {
  const examples = new Map();
  const markdown = createMarkdown(examples);
  const pages = await renderPages(markdown);
  const files = new Map([
    ...pages.map((page) => [sitePathOf(sourceOf(page)), page.content]),
    ['manual/search.json', JSON.stringify(searchSections(markdown, pages))],
    ['manual/page.js', await bundleScript()],
    ...copiedFiles(),
  ]);
  return { examples, files };
}
