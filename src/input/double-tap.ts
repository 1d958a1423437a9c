import { vec2 } from 'gl-matrix';
import { globeRadiusOf, magnificationOf } from '../camera/globe/altitude.js';
import { withPoseNear } from '../camera/route.js';
import { isNamedZoom } from '../camera/spaces/named-zoom.js';
import { includes, panAxesOf, zoomAxesOf } from '../camera/spaces/scales.js';
import type { Vec2 } from '../math/types.js';
import { X, Y } from '../math/vectors.js';
import { isControl } from './content.js';
import type { Controls } from './controls.js';
import type { InputHandler } from './handler.js';
import type { InputHost } from './host.js';

/** How far apart the two presses may be, in milliseconds and in pixels. */
const MOUSE = { time: 500, distance: 6 };
const FINGER = { time: 400, distance: 40 };

const ZOOM_FACTOR = 2;
const TOGGLE_FACTOR = 2.5;
/** A view that is magnified by less than this counts as being at the zoom of `home`. */
const NEARLY_HOME = 1.001;

/** Recognises a double click or a double tap, and does what `double-tap` asks. */
export class DoubleTap implements InputHandler {
  #first: { position: Vec2; time: number } | null = null;

  constructor(
    readonly host: InputHost,
    readonly controls: Controls,
  ) {}

  tap(position: Vec2, press: PointerEvent, path: Element[]): void {
    const { doubleTap, noControls } = this.host.options();
    const first = this.#first;
    this.#first = null;
    if (doubleTap === 'none' || noControls || path.some(isControl)) return;
    const most = press.pointerType === 'mouse' ? MOUSE : FINGER;
    const isSecond =
      first &&
      press.timeStamp - first.time <= most.time &&
      vec2.distance(position, first.position) <= most.distance;
    if (!isSecond) this.#first = { position, time: press.timeStamp };
    else if (doubleTap === 'toggle') this.#toggle(position);
    else if (doubleTap === 'focus') this.#focus(position);
    else this.controls.zoomBy(press.shiftKey ? 1 / ZOOM_FACTOR : ZOOM_FACTOR, position);
  }

  stop(): void {
    this.#first = null;
  }

  #toggle(position: Vec2): void {
    const { context, homeState } = this.host.camera();
    const [now, atHome] = [context.goal, context.goalFor(homeState)].map((state) => {
      const { halfHeight, stretch } = context.viewOf(state);
      const height = halfHeight / magnificationOf(state, context.options);
      return [height, height / stretch];
    });
    const axes = [X, Y].filter((axis) => includes(zoomAxesOf(context.options), axis));
    const factor = Math.min(...axes.map((axis) => now[axis] / atHome[axis]));
    if (factor * NEARLY_HOME > 1) return this.controls.zoomBy(TOGGLE_FACTOR, position);
    this.controls.zoomBy(
      factor,
      position,
      isNamedZoom(homeState.zoom) ? homeState.zoom : undefined,
    );
  }

  #focus(position: Vec2): void {
    const camera = this.host.camera();
    const { context } = camera;
    const point = this.host.surfaceAt(position);
    if (!point || camera.watches) return;
    // A globe keeps its centre, so there the eye goes over the point.
    const movesTarget = 'target' in context.space.poseOptions && !globeRadiusOf(context.options);
    const radius = globeRadiusOf(context.options) ? context.goal.radius : undefined;
    const pose = movesTarget ? { target: point } : { position: point, radius };
    const request = withPoseNear(context.request, pose, context.eased, context);
    for (const axis of [X, Y]) {
      if (!includes(panAxesOf(context.options), axis))
        request.anchor[axis] = context.goal.anchor[axis];
    }
    camera.requestForUser(request);
  }
}
