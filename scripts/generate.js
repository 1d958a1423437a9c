// Writes the committed files that follow from the sources. With --check, names the stale ones and
// fails. With --package, writes those that only the package holds.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import prettier from 'prettier';
import { readApi } from './read/api.js';
import { fromRoot } from './root.js';
import { htmlData } from './write/html-data.js';
import { manifest } from './write/manifest.js';
import { properties } from './write/properties.js';
import { reference } from './write/reference.js';
import { withSnippets } from './write/snippets.js';
import { tagTypes } from './write/tag-types.js';

const toJson = (data) => `${JSON.stringify(data, null, 2)}\n`;

/** Git may have changed the line ends on Windows. */
const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r', '') : '');

async function format(path, text) {
  const { ignored } = await prettier.getFileInfo(path, { ignorePath: fromRoot('.prettierignore') });
  if (ignored) return text;
  return prettier.format(text, { ...(await prettier.resolveConfig(path)), filepath: path });
}

const api = await readApi();
const committed = () => ({
  'src/generated/properties.ts': properties(api),
  'custom-elements.json': toJson(manifest(api)),
  'docs/reference.md': reference(api),
  'docs/frameworks.md': withSnippets(read(fromRoot('docs/frameworks.md'))),
});
const packaged = () => ({
  'dist/frameworks/tags.d.ts': tagTypes(api),
  'vscode.html-custom-data.json': toJson(htmlData(api)),
});

const forPackage = process.argv.includes('--package');
// tsc emits nothing for declaration files.
if (forPackage)
  cpSync(fromRoot('src/frameworks'), fromRoot('dist/frameworks'), { recursive: true });
const files = forPackage ? packaged() : committed();

for (const [name, content] of Object.entries(files)) {
  const path = fromRoot(name);
  const text = await format(path, content);
  if (text === read(path)) continue;
  if (process.argv.includes('--check')) {
    console.error(`${name} is stale. Run \`npm run generate\`.`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, text);
    console.log(`Wrote ${name}`);
  }
}
