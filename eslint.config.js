import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

const CORE = ['math/', 'options/', 'camera/'];
/** What the layers outside the main entry point share with it, besides its public types. */
const ELEMENT_BASE = ['options/', 'elements/base/', 'camera/keys'];

/** What each folder of src may import besides its own files. Imports run one way. */
const MAY_IMPORT = {
  math: [],
  options: ['math/'],
  camera: ['math/', 'options/'],
  modes: CORE,
  input: [...CORE, 'modes/bindings'],
  render: [...CORE, 'modes/any-camera'],
  elements: [...CORE, 'modes/', 'input/', 'render/', 'generated/'],
  entries: ['elements/', 'modes/', 'render/webgl/webgl-surface'],
  levels: ['math/', 'options/'],
  helpers: [
    ...ELEMENT_BASE,
    'math/',
    'camera/drivers/follow/guides',
    'render/(surface|frame|webgl/program)',
  ],
  widgets: [
    'math/',
    'options/',
    'camera/(camera-controller|keys|scrolling)',
    'elements/base/',
    'generated/',
  ],
  three: [...ELEMENT_BASE, 'math/', 'render/webgl/clip-control'],
};
const BUILT_ON_PUBLIC_API = ['helpers', 'widgets', 'three'];
const MAY_IMPORT_LIT = ['elements', ...BUILT_ON_PUBLIC_API];

/** lit-html weighs 3 kB, and throws at load unless a page's `trusted-types` lists it. */
const NO_LIT_HTML = {
  regex: '^lit\\b',
  message: "Only the widgets have templates. Import '@lit/reactive-element'.",
};

function importPatterns(folder, depth) {
  const allowed = MAY_IMPORT[folder];
  const toSrc = `^(\\.\\./){${depth}}`;
  return [
    {
      regex: `${toSrc}(?!${[...allowed, 'index\\.js'].join('|')})`,
      message: `src/${folder} may import only: ${allowed.join(', ') || 'its own files'}.`,
    },
    {
      regex: `${toSrc}index\\.js`,
      allowTypeImports: BUILT_ON_PUBLIC_API.includes(folder),
      message: 'The entry point registers the elements; import the file that you need.',
    },
    {
      regex: `${toSrc}camera/pipeline`,
      message: 'Only src/camera writes a pose. Call the CameraController.',
    },
    ...(folder === 'widgets' ? [] : [NO_LIT_HTML]),
    ...(MAY_IMPORT_LIT.includes(folder)
      ? []
      : [{ regex: '^@?lit', message: 'Only elements import Lit.' }]),
  ];
}

const importRules = Object.keys(MAY_IMPORT).flatMap((folder) =>
  [1, 2, 3].map((depth) => ({
    files: [`src/${folder}/${'*/'.repeat(depth - 1)}*.ts`],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: importPatterns(folder, depth) },
      ],
    },
  })),
);

const MODE_NAME = 'Literal[value=/^(orbit|fly|2d|follow|chase|look|spatial|planar)$/]';
const COMPARISON = 'BinaryExpression[operator=/^[!=]==?$/]';

/** Ways of asking which mode a camera is in. */
const MODE_TESTS = [
  `${COMPARISON} > ${MODE_NAME}`,
  `${COMPARISON} > MemberExpression[property.name='mode']`,
  `SwitchCase > ${MODE_NAME}`,
  `ArrayExpression > ${MODE_NAME}`,
  'Identifier[name=/^is(2D|3D|Flat|Planar|Spatial)$/i]',
  "BinaryExpression[operator='instanceof'][right.name=/^((Orbit|Fly|Follow|Chase|Look|Planar|Spatial)Camera|Camera2D|(Planar|Spatial)(View)?)$/]",
].map((selector) => ({
  selector,
  message: 'Only src/modes tells modes apart. Add a stage, a binding, or a method of the view.',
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
    files: ['src/**/*.ts'],
    ignores: ['src/modes/**'],
    rules: { 'no-restricted-syntax': ['error', ...MODE_TESTS] },
  },
  {
    // A framework's tags are added to by merging an empty interface into its own.
    files: ['src/frameworks/*.d.ts'],
    rules: { '@typescript-eslint/no-empty-object-type': 'off' },
  },
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { 'no-eval': 'error', 'no-new-func': 'error', eqeqeq: ['error', 'smart'] },
  },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
);
