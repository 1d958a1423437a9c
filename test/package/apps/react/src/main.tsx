import { createRoot, hydrateRoot } from 'react-dom/client';
import { App } from './App';
import { HydratedViewer } from './HydratedViewer';
import { Viewer } from './Viewer';

const root = document.querySelector('#root')!;
if (root.hasChildNodes())
  hydrateRoot(
    root,
    <App>
      <HydratedViewer />
    </App>,
  );
else
  createRoot(root).render(
    <App>
      <Viewer />
    </App>,
  );
