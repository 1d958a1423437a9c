import { readFileSync, writeFileSync } from 'node:fs';
import { renderToString } from 'react-dom/server';
import { App } from './App';
import { HydratedViewer } from './HydratedViewer';

const ROOT = '<div id="root">';
const page = readFileSync('dist/index.html', 'utf8');
const markup = renderToString(
  <App>
    <HydratedViewer />
  </App>,
);
writeFileSync('dist/hydrated.html', page.replace(ROOT, ROOT + markup));
