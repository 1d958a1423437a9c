// Turns the recipes of docs/renderers.md into the pages of an app.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './projects.js';

const HEAD = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<style>body { margin: 0 } camera-viewport { width: 400px; height: 300px }</style>`;

const reactMain = (page) => `import { mount } from './mount.jsx';
import { Viewer } from './${page}.jsx';
mount(Viewer);`;

/** Writes `page`.html, with a viewport of 400 by 300 pixels. */
export function writePage(project, page, body) {
  writeFileSync(join(project, `${page}.html`), HEAD + body);
}

/** Writes `page`.html from the first example under a heading. `edit` makes a variant of its text. */
export function writeRecipe(project, { heading, page, edit = (code) => code }) {
  const manual = readFileSync(join(ROOT, 'docs/renderers.md'), 'utf8');
  const [, section] = manual.split(`## ${heading}\n`);
  const [, language, code] = section.match(/```(html|jsx)(.*?)```/s);
  if (language === 'html') return writePage(project, page, edit(code));
  writeFileSync(join(project, `src/${page}.jsx`), edit(code));
  writeFileSync(join(project, `src/${page}-main.js`), reactMain(page));
  writePage(
    project,
    page,
    `<main></main><script type="module" src="src/${page}-main.js"></script>`,
  );
}
