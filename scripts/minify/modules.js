// Shortens the internal property names in the ES modules, which a user's bundler can't know to be
// safe. The files stay apart, so that bundlers can drop what isn't used.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { minify } from 'terser';
import { dropBareFields } from './bare-fields.js';
import { mangling } from './internal-names.js';

/** The other folders use only the functions and the public members of these. */
const SHORTENED = ['math', 'options', 'cameras', 'input', 'gl', 'elements'];

const filesIn = (folders) =>
  folders.flatMap((folder) =>
    readdirSync(`dist/${folder}`, { recursive: true })
      .filter((name) => name.endsWith('.js'))
      .sort()
      .map((name) => `dist/${folder}/${name}`),
  );

const renaming = mangling();

for (const file of filesIn(SHORTENED)) {
  const options = {
    ...renaming,
    compress: { passes: 2 },
    keep_classnames: true,
    format: { beautify: true },
  };
  writeFileSync(file, (await minify(dropBareFields(readFileSync(file, 'utf8')), options)).code);
}
