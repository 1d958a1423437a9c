import { type CSSResultGroup, html, nothing, type TemplateResult } from 'lit';
import type { AxesProperties } from '../generated/properties.js';
import type { AnyCamera } from '../index.js';
import { widgetOptions } from '../options/widgets.js';
import { renderButton } from './button.js';
import { styles } from './camera-axes.styles.js';
import { InsetMargin } from './inset-margin.js';
import { ViewportLink } from './viewport-link.js';
import { declareWidgetOptions, Widget } from './widget.js';

const AXES = ['x', 'y', 'z'] as const;

type End = `${'plus' | 'minus'}-${(typeof AXES)[number]}`;

/** For each up axis, the yaw and pitch at which the camera looks from each end of an axis. */
const SIDES: Record<'y' | 'z', Record<End, [yaw: number, pitch: number]>> = {
  y: {
    'plus-x': [90, 0],
    'minus-x': [-90, 0],
    'plus-y': [0, 90],
    'minus-y': [0, -90],
    'plus-z': [0, 0],
    'minus-z': [180, 0],
  },
  z: {
    'plus-x': [90, 0],
    'minus-x': [-90, 0],
    'plus-y': [180, 0],
    'minus-y': [0, 0],
    'plus-z': [0, 90],
    'minus-z': [0, -90],
  },
};

/** An axis end counts as facing the eye when the cosine of the angle between them exceeds this. */
const FACING = 0.95;

const NEEDLE = html`<svg viewBox="-24 -24 48 48" aria-hidden="true">
  <path class="ticks" d="M0-20.5v3M20.5 0h-3M0 20.5v-3M-20.5 0h3" />
  <path class="south" d="M0 14-5 0H5z" />
  <path class="north" d="M0-14 5 0H-5z" />
  <circle r="1.8" />
</svg>`;

/**
 * Shows the world's axes as the camera sees them, in the top right corner of the area that `inset`
 * leaves free. A button at each end of an axis flies the camera to look from that side. In 2D the
 * widget is a compass that turns `rotation` back to 0.
 *
 * @csspart button - Every button.
 * @csspart plus-x - Looks from +X.
 * @csspart minus-x - Looks from −X.
 * @csspart plus-y - Looks from +Y.
 * @csspart minus-y - Looks from −Y.
 * @csspart plus-z - Looks from +Z.
 * @csspart minus-z - Looks from −Z.
 * @csspart north - The compass.
 */
export class CameraAxes extends Widget {
  static override styles: CSSResultGroup = styles;

  static {
    declareWidgetOptions(this, widgetOptions);
  }

  readonly #link = new ViewportLink(this);

  constructor() {
    super();
    new InsetMargin(this.#link);
  }

  /** @internal */
  protected override render(): unknown {
    const camera = this.#link.viewport?.camera;
    if (!camera) return nothing;
    const { pose } = camera;
    if ('rotation' in pose) return this.#renderCompass(pose.rotation);
    const ends = AXES.map((_, axis) => [1, -1].map((sign) => this.#renderEnd(camera, axis, sign)));
    return html`<div id="ball">${ends}</div>`;
  }

  #renderCompass(rotation: number): TemplateResult {
    return renderButton(
      {
        action: 'north',
        face: html`<span id="dial" .style=${`rotate: ${-rotation}deg`}>${NEEDLE}</span>`,
        isDisabled: rotation % 360 === 0,
        press: () => this.#turnNorth(),
      },
      this.labels,
    );
  }

  /** A column of the view matrix is a world axis as the camera sees it: right, up and toward. */
  #renderEnd({ viewMatrix }: AnyCamera, axis: number, sign: number): TemplateResult {
    const [x, y, z] = [0, 1, 2].map((row) => sign * viewMatrix[4 * axis + row]);
    const side = sign > 0 ? 'plus' : 'minus';
    const action: End = `${side}-${AXES[axis]}`;
    const letter = `${sign > 0 ? '' : '−'}${AXES[axis].toUpperCase()}`;
    const position = `--_x: ${x}; --_y: ${-y}; --_z: ${z}; --_level: ${Math.round(50 * z) + 50}`;
    const rod = `rotate: ${Math.atan2(-y, x)}rad; scale: ${Math.hypot(x, y)} 1`;
    const face = html`<span aria-hidden="true">${letter}</span>`;
    return html`<div
      class="end ${AXES[axis]} ${side} ${z > FACING ? 'facing' : ''}"
      .style=${position}
    >
      <div class="rod" .style=${rod}></div>
      ${renderButton({ action, face, press: () => this.#lookFrom(action) }, this.labels)}
    </div>`;
  }

  #lookFrom(end: End): void {
    const { viewport } = this.#link;
    if (!viewport || 'rotation' in viewport.pose) return;
    const up = (viewport.camera as { get(name: 'up'): 'y' | 'z' }).get('up');
    const [yaw, pitch] = SIDES[up][end];
    void viewport.flyTo({ yaw, pitch, roll: 0 });
  }

  #turnNorth(): void {
    const { viewport } = this.#link;
    const pose = viewport?.pose;
    if (pose && 'rotation' in pose && pose.rotation! % 360) void viewport.flyTo({ rotation: 0 });
  }
}

export interface CameraAxes extends AxesProperties {}
