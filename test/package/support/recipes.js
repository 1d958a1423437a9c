// Turns the recipes of docs/renderers.md into the pages of an app.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './projects.js';

const HEAD = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<style>body { margin: 0 } camera-viewport { width: 400px; height: 300px }</style>`;
const REACT_ROOT = '<main></main><script type="module" src="src/main.jsx"></script>';

/** Writes `page`.html from the first example under a heading. */
export function writeRecipe(project, { heading, page }) {
  const manual = readFileSync(join(ROOT, 'docs/renderers.md'), 'utf8');
  const [, section] = manual.split(`\n## ${heading}`);
  const [, language, code] = section.match(/```(html|jsx)(.*?)```/s);
  if (language === 'jsx') writeFileSync(join(project, 'src/Viewer.jsx'), code);
  writeFileSync(join(project, `${page}.html`), HEAD + (language === 'jsx' ? REACT_ROOT : code));
}
