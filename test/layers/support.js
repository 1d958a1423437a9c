import { readCanvas } from '../support/draw.js';
import { afterTest } from '../support/viewport.js';

export function fillRect(layer, rect, fillStyle = 'red') {
  layer.draw = ({ context }) => Object.assign(context, { fillStyle }).fillRect(...rect);
}

export const pixelsOf = (layer) => readCanvas(layer.shadowRoot.querySelector('canvas'));

export const readBlob = async (blob) => readCanvas(await createImageBitmap(blob));

export function boxOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height];
}

export function middleOf(element) {
  const [x, y, width, height] = boxOf(element);
  return [x + width / 2, y + height / 2];
}

/** Where a 2D camera shows a point: a clockwise camera turns the world the other way. */
export function toScreen([x, y], { position, zoom, rotation = 0 }, [left, top] = [400, 300]) {
  const angle = (-rotation * Math.PI) / 180;
  const [dx, dy] = [(x - position[0]) * zoom, (y - position[1]) * zoom];
  return [
    left + dx * Math.cos(angle) - dy * Math.sin(angle),
    top + dx * Math.sin(angle) + dy * Math.cos(angle),
  ];
}

/** Counts the requests for a WebGL context during the present test, and may refuse them. */
export function countContexts({ refuse = false } = {}) {
  const { prototype } = HTMLCanvasElement;
  const { getContext } = prototype;
  const asked = { count: 0 };
  prototype.getContext = function (type, ...rest) {
    if (type.startsWith('webgl')) asked.count++;
    return refuse && type.startsWith('webgl') ? null : getContext.call(this, type, ...rest);
  };
  afterTest(() => (prototype.getContext = getContext));
  return asked;
}

/** The address of a picture of that size. */
export function pictureOf(width, height) {
  return Object.assign(document.createElement('canvas'), { width, height }).toDataURL();
}
