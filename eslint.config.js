import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders and files of src that each folder may import. Imports run one way. */
const MAY_IMPORT = {
  math: [],
  options: ['math'],
  cameras: ['math', 'options'],
  input: ['math', 'options', 'cameras'],
  gl: ['math', 'options', 'cameras'],
  elements: ['math', 'options', 'cameras', 'input', 'gl'],
  levels: ['math', 'options'],
  helpers: ['gl/program'],
  three: ['helpers', 'gl/clip-control'],
};

/** These folders show that the public API is enough: they take only its types. */
const PUBLIC_API_ONLY = ['helpers', 'three'];

const importRules = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  files: [`src/${folder}/**/*.ts`],
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^\\.\\./(?!${[...allowed.map((name) => `${name}[/.]`), 'index\\.js'].join('|')})`,
            message: `src/${folder} may import only: ${allowed.join(', ') || 'its own files'}.`,
          },
          {
            regex: '^\\.\\./index\\.js',
            allowTypeImports: PUBLIC_API_ONLY.includes(folder),
            message: 'The entry point registers the elements; import the file that you need.',
          },
          ...(folder === 'elements'
            ? []
            : [{ regex: '^@?lit', message: 'Only src/elements imports Lit.' }]),
        ],
      },
    ],
  },
}));

export default ts.config(
  { ignores: ['**/node_modules/', '**/dist/', 'site/'] },
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    extends: [ts.configs.recommended],
  },
  {
    files: ['src/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // The elements' properties come from tables, and their types from merged interfaces.
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: "Users' text stays text.",
        })),
      ],
    },
  },
  ...importRules,
  {
    // A framework's tags are added to by merging an empty interface into its own.
    files: ['types/*.d.ts'],
    rules: { '@typescript-eslint/no-empty-object-type': 'off' },
  },
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { 'no-eval': 'error', 'no-new-func': 'error', eqeqeq: ['error', 'smart'] },
  },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
);
