// No library: what it costs the browser to move elements at all.
import { scatter, SIZE } from './scene.js';

export function mountMarkers({ count }) {
  const markers = scatter(count, 150).map(([x, y], textContent) => {
    const element = Object.assign(document.createElement('div'), { textContent });
    element.style.position = 'absolute';
    document.body.append(element);
    return { style: element.style, x: SIZE.width / 2 + x, y: SIZE.height / 2 + y };
  });
  let frame = 0;
  requestAnimationFrame(function step() {
    const shift = (++frame % 100) / 4;
    for (const { style, x, y } of markers) {
      style.transform = `translate(${Math.round(x) + shift}px,${Math.round(y)}px)`;
    }
    requestAnimationFrame(step);
  });
}
