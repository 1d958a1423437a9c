import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
// The test writes this file from the manual.
import { Viewer } from './Viewer.jsx';

createRoot(document.querySelector('main')).render(
  <StrictMode>
    <Viewer />
  </StrictMode>,
);
