// Makes an HTML example of the manual into a page of `manual/examples/`, which Vite then bundles.
// An example is a complete page, so this changes only where its scripts come from.

/** What an example may import and still run on the site. */
const SHIPPED = /^(camera-viewport(\/[\w-]+)*|three(\/addons\/.*)?|twgl\.js|gl-matrix|mediabunny)$/;

/** Where the site keeps other libraries' classic scripts. Some hosts skip `node_modules/`. */
export const LIBRARY_FILES = { 'node_modules/d3/dist/d3.min.js': 'manual/examples/d3.min.js' };

const IMPORT = /^\s*(?:import|import\b.*\bfrom|\} from) '([^']+)'/gm;
const CLASSIC_SCRIPT = /<script src="([^"]+)"><\/script>/g;
const IMPORT_MAP = /<script type="importmap">.*?<\/script>/s;
const OWN_HEAD = /^(\s*(<!doctype html>|<meta [^>]*>|<title>.*?<\/title>))+/i;

/** The first height of 100 pixels or more in an example's styles is nearly always its viewport's. */
const VIEWPORT_HEIGHT = /[\s"]height: (\d{3}px)/;

/** A module of `dist/` is bundled under its name in the package. */
const withPackageNames = (code) =>
  code.replace(
    /(?<=(?:from|import) ')\.\/dist(?:\/index|(?:\/entries)?(\/[\w/-]+))\.js(?=')/g,
    'camera-viewport$1',
  );

export const missingLibraries = (code) =>
  [...withPackageNames(code).matchAll(IMPORT)]
    .map(([, name]) => name)
    .filter((name) => !SHIPPED.test(name));

/** The size of an example's frame until it is measured. A good guess keeps the text below still. */
export function frameStyle(code) {
  // A modal dialog adds nothing to its page's height, and can be no taller than the frame.
  if (code.includes('<dialog')) return 'min-height: 420px';
  const [, height] = VIEWPORT_HEIGHT.exec(code) ?? [];
  return height ? `height: ${height}` : 'aspect-ratio: 16 / 9';
}

const classicScript = (_tag, file) =>
  `<script vite-ignore src="../../${LIBRARY_FILES[file] ?? file}"></script>`;

export function examplePage(title, code) {
  const body = withPackageNames(code)
    .replace(OWN_HEAD, '')
    .replace(IMPORT_MAP, '')
    .replace(CLASSIC_SCRIPT, classicScript);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link vite-ignore rel="icon" href="../theme/icon.svg">
</head>
<body style="margin: 0">
${body}
</body>
</html>
`;
}
