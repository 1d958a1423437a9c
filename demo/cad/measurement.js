import { vec3 } from 'gl-matrix';
import { element } from '../shared/dom.js';
import { createRuler } from './ruler.js';

function pin(marker, point) {
  marker.hidden = !point;
  if (point) marker.setAttribute('position', point.map((part) => +part.toFixed(1)).join(' '));
}

/** Views share their layers but not their markers. These show through the model, as on a drawing. */
function addEnds(view) {
  const ends = [0, 1].map(() => element('camera-marker', { class: 'end', 'pass-through': '' }));
  view.append(...ends);
  return ends;
}

/** Shows the distance between two points. A third point starts again. */
export function startMeasurement(viewport, sideViews) {
  const layer = viewport.querySelector('#ruler');
  const endsOfViews = [viewport.querySelectorAll('.end'), ...sideViews.map(addEnds)];
  const label = viewport.querySelector('#length');
  let points = [];
  let ruler;

  layer.setup = (gl) => {
    ruler = createRuler(gl);
    return ruler.dispose;
  };
  layer.draw = (frame) => {
    if (points.length === 2) ruler.draw(frame, points);
  };

  function show(next) {
    points = next;
    const [from, to] = points;
    for (const ends of endsOfViews) {
      pin(ends[0], from);
      pin(ends[1], to);
    }
    pin(label, to && vec3.lerp([], from, to, 0.5));
    if (to) label.firstElementChild.textContent = `${vec3.distance(from, to).toFixed(1)} mm`;
    viewport.requestFrame();
  }

  return {
    add: (point) => show(points.length === 1 ? [points[0], point] : [point]),
    clear: () => show([]),
    get isHalfDone() {
      return points.length === 1;
    },
  };
}
