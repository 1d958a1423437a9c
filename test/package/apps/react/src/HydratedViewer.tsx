import 'camera-viewport';
import { useState, useSyncExternalStore } from 'react';
import { draw, setup } from './scene';

const subscribe = () => () => {};
const useIsHydrated = () =>
  useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );

export function HydratedViewer() {
  const live = useIsHydrated();
  const [yaw, setYaw] = useState(0);
  const [eye, setEye] = useState<number[]>([]);
  const [picked, setPicked] = useState<number[] | null>(null);
  return (
    <>
      <camera-viewport
        tabIndex={0}
        role="application"
        aria-label="A red square"
        target="0 1 0"
        max-radius="50"
        yaw={yaw}
        onpick={live ? (event) => setPicked(event.detail.point) : null}
        oncamera-change={live ? (event) => setEye(event.detail.goal.position) : null}
      >
        <camera-layer setup={live ? setup : null} draw={live ? draw : null} />
        <camera-marker position="0 3.5 0" suppressHydrationWarning>
          Top
        </camera-marker>
      </camera-viewport>
      <button onClick={() => setYaw(60)}>Turn</button>
      <output id="eye">{eye.join(' ')}</output>
      <output id="picked">{picked?.join(' ')}</output>
    </>
  );
}
