import { css, type CSSResultGroup } from '@lit/reactive-element';
import { GUIDES } from '../camera/keys.js';
import { OptionElement } from '../elements/base/option-element.js';
import type { AnyCamera, Box, CameraViewport, Rect } from '../index.js';
import { Store } from '../options/store.js';
import type { Table } from '../options/table.js';
import type { Shot } from '../render/frame.js';
import { type Site, type Surface, SURFACE } from '../render/surface.js';
import { drawFollowGuides } from './follow-guides.js';
import { type Pen, Sketch } from './sketch.js';
import { drawZones } from './zone-guides.js';

const LIMITS: Pen = { color: '#f08cff', width: 3 };

/** Rounds to two decimals, or to three significant digits for a zoom or a radius under 1. */
const format = (value: number, isScale = false): number =>
  +(isScale && value < 1 ? value.toPrecision(3) : value.toFixed(2));

function poseLines(camera: AnyCamera): string[] {
  const point = (parts: number[]): string => parts.map((part) => format(part)).join(' ');
  const { pose } = camera;
  const position = `position ${point(pose.position)}`;
  const zoom = `zoom ${format(pose.zoom, true)}`;
  if ('rotation' in pose) {
    return [`${position}  ${zoom}${pose.rotation ? `  rotation ${format(pose.rotation)}` : ''}`];
  }
  const roll = pose.roll ? `  roll ${format(pose.roll)}` : '';
  const angles = `yaw ${format(pose.yaw)}  pitch ${format(pose.pitch)}${roll}`;
  return [
    position,
    `target ${point(pose.target)}`,
    `radius ${format(pose.radius, true)}  ${angles}  ${zoom}`,
  ];
}

/**
 * Shows the active camera's limits and pose, and in follow its focus area, panic lines, margins,
 * zones and subjects.
 *
 * It draws on a canvas of its own above the picture, so it stays sharp under `resolution` and out
 * of `toBlob()`.
 */
export class CameraDebug extends OptionElement<Store<Table>> {
  static override styles: CSSResultGroup = css`
    canvas {
      position: absolute;
      pointer-events: none;
    }
  `;

  readonly #canvas = document.createElement('canvas');

  constructor() {
    super(new Store({}));
    const canvas = this.#canvas;
    this.#releaseCanvas();
    canvas.setAttribute('aria-hidden', 'true');
    this.attachShadow({ mode: 'open' }).append(canvas);
  }

  /** @internal The overlay shows its own viewport's camera, so `layers-from` doesn't share it. */
  [SURFACE]({ scene, borrower }: Site): Surface | null {
    if (borrower) return null;
    return {
      isOverlay: true,
      draw: (shot) => scene.guard('draw', this, () => this.hidden || this.#draw(shot)),
      release: () => this.#releaseCanvas(),
    };
  }

  #draw(shot: Shot): void {
    const { camera } = shot;
    const sketch = this.#startSketch(shot);
    if (!sketch) return;
    for (const line of poseLines(camera).reverse()) sketch.label(line, [0, Infinity], '#fff');
    if (GUIDES in camera) {
      drawZones(sketch, camera, shot.viewport as CameraViewport);
      drawFollowGuides(sketch, camera);
    }
    const limits = (camera as { get(name: 'limits'): Rect | Box | null }).get('limits');
    if (limits) sketch.outline(limits, LIMITS, 'limits');
    sketch.finish();
  }

  #releaseCanvas(): void {
    const canvas = this.#canvas;
    canvas.width = canvas.height = 0;
    canvas.style.width = canvas.style.height = '0';
  }

  /** Lays the overlay exactly over the viewport's canvas, and clears it. */
  #startSketch({ viewport, camera }: Shot): Sketch | null {
    const canvas = this.#canvas;
    const context = canvas.getContext('2d');
    const view = this.ownerDocument.defaultView;
    const picture = (viewport as CameraViewport).canvas;
    if (!context || !view) return null;
    const { left, top, width, height } = view.getComputedStyle(picture);
    const size = [parseFloat(width), parseFloat(height)] as const;
    if (!(size[0] > 0 && size[1] > 0)) return null;
    Object.assign(canvas.style, { left, top, width, height });

    const [across, down] = size.map((pixels) => Math.round(pixels * view.devicePixelRatio));
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    context.setTransform(across / size[0], 0, 0, down / size[1], 0, 0);
    context.clearRect(0, 0, ...size);
    return new Sketch(context, camera.viewProjectionMatrix, ...size);
  }
}
