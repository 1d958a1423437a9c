import 'camera-viewport';
import { useState } from 'react';
import { draw, setup } from './scene';

export function Viewer() {
  const [yaw, setYaw] = useState(0);
  const [eye, setEye] = useState<number[]>([]);
  const [picked, setPicked] = useState<number[] | null>(null);
  return (
    <>
      <camera-viewport
        target="0 1 0"
        max-radius="50"
        yaw={yaw}
        onpick={(event) => setPicked(event.detail.point)}
        oncamera-change={(event) => setEye(event.detail.goal.position)}
      >
        <camera-layer setup={setup} draw={draw} />
      </camera-viewport>
      <button onClick={() => setYaw(60)}>Turn</button>
      <output id="eye">{eye.join(' ')}</output>
      <output id="picked">{picked?.join(' ')}</output>
    </>
  );
}
