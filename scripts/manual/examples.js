// Makes an HTML example of the manual into a page of its own, which Vite then bundles.

/** What an example may import and still run on the site. */
const SHIPPED =
  /^(camera-viewport(\/[\w-]+)*|three(\/addons\/.*)?|twgl\.js|gl-matrix|d3-(axis|scale|selection))$/;

const IMPORT = /^\s*(?:import|import\b.*\bfrom|\} from) '([^']+)'/gm;
const CLASSIC_SCRIPT = /<script src="(?:[^"]*\/)?([\w-]+)\.min\.js"><\/script>/g;
const OWN_HEAD = /<!doctype html>|<meta [^>]*>|<title>.*?<\/title>/gi;

export const missingLibraries = (code) =>
  [...code.matchAll(IMPORT)].map(([, name]) => name).filter((name) => !SHIPPED.test(name));

const classicScript = (name) => `<script vite-ignore src="../../dist/${name}.min.js"></script>`;

/** The page belongs in `manual/examples/`. Most examples take the main script for granted. */
export function examplePage(title, code) {
  const loadsItself = /import 'camera-viewport('|\/modes\/)|camera-viewport(-2d)?\.min\.js/.test(
    code,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link vite-ignore rel="icon" href="../theme/icon.svg">
<link vite-ignore rel="stylesheet" href="../theme/example.css">
<script vite-ignore src="../theme/example.js"></script>
${loadsItself ? '' : classicScript('camera-viewport')}
${classicScript('helpers')}
</head>
<body>
${code.replace(OWN_HEAD, '').replace(CLASSIC_SCRIPT, (_tag, name) => classicScript(name))}
</body>
</html>
`;
}
