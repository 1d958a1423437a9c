import { readFileSync } from 'node:fs';
import { minify } from 'terser';
import ts from 'typescript';
import { minifySync } from 'vite';
import { dropBareFields } from './bare-fields.js';
import { mangling } from './internal-names.js';

/** The values of WebGL's constants, which its specification fixes. */
function glConstants() {
  const library = ts.getDefaultLibFilePath({}).replace(/[\w.]+$/, 'lib.dom.d.ts');
  const [, declaration] = readFileSync(library, 'utf8').split(
    'declare var WebGL2RenderingContext:',
  );
  const rows = declaration.split('\n};')[0].matchAll(/readonly (\w+): (\w+);/g);
  return new Map([...rows].map(([, name, value]) => [name, Number(value)]));
}

/**
 * A Vite plugin that shortens what a minifier can't know to be safe: internal property names and
 * WebGL's constants. The browser tests run against its output too.
 */
export function minifyScript() {
  const constants = glConstants();
  return {
    name: 'minify-script',
    transform(code, id) {
      if (id.includes('node_modules')) return null;
      const inline = (text, name) => constants.get(name) ?? text;
      return { code: code.replace(/\bgl\.([A-Z][A-Z\d_]+)\b/g, inline), map: null };
    },
    async generateBundle(_options, bundle) {
      const renaming = mangling();
      const compress = { passes: 3, unsafe_arrows: true, unsafe_methods: true };
      for (const chunk of Object.values(bundle)) {
        const { code } = await minify(dropBareFields(chunk.code), {
          ecma: 2022,
          compress,
          ...renaming,
        });
        chunk.code = minifySync(chunk.fileName, code).code;
      }
    },
  };
}
