import { type PropsWithChildren, StrictMode, useState } from 'react';

export function App({ children }: PropsWithChildren) {
  const [shown, setShown] = useState(true);
  return (
    <StrictMode>
      <button onClick={() => setShown(!shown)}>Toggle</button>
      {shown && children}
    </StrictMode>
  );
}
