import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

/** The test writes each `Viewer` from the manual. */
export function mount(Viewer) {
  createRoot(document.querySelector('main')).render(
    <StrictMode>
      <Viewer />
    </StrictMode>,
  );
}
