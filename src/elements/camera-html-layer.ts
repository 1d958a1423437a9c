import { css, type CSSResultGroup } from '@lit/reactive-element';
import type { LayerProperties } from '../generated/properties.js';
import { layerOptions } from '../options/children.js';
import { Store } from '../options/store.js';
import { callbackRow } from '../options/table.js';
import { HTMLSurface } from '../render/html-surface.js';
import type { Layer } from '../render/layer.js';
import { type Site, type Surface, SURFACE } from '../render/surface.js';
import { announceChange } from './base/events.js';
import { CONTENT, ROLE } from './base/keys.js';
import { declareOptions, OptionElement } from './base/option-element.js';
import { surfaceLayerStyles } from './base/picture-area.styles.js';
import { scrollTrapStyles } from './base/scroll-trap.styles.js';
import { ContentBox } from './content-box.js';
import { ContentScrollController } from './controllers/content-scroll.js';
import { PictureFailuresController } from './controllers/picture-failures.js';

const options = { ...layerOptions, tick: callbackRow() };

/**
 * Shows HTML, SVG, images and video as a 2D world. One CSS pixel is one world unit, and the
 * content's top left corner is the origin.
 *
 * @slot - The content, at its natural size.
 * @fires camera-error - An invalid option value, or an image or video that failed to load.
 */
export class CameraHTMLLayer extends OptionElement<Store<typeof options>> {
  static override styles: CSSResultGroup = [
    surfaceLayerStyles,
    scrollTrapStyles,
    css`
      #origin {
        position: absolute;
        left: 0;
        top: 0;
      }

      @media screen {
        .trap.set:is(.findable, .selecting) {
          overflow: scroll;
        }
      }

      @media print {
        #origin {
          inset: 0 auto auto 0 !important;
        }
      }

      #world {
        position: absolute;
        left: 0;
        top: 0;
        width: max-content;
        transform-origin: 0 0;
        /* Until a frame has placed it. */
        visibility: hidden;
      }

      /* With nothing behind them, Chromium sorts scattered nodes into layers in every frame. */
      #world::before {
        content: '';
        position: absolute;
        inset: -100000px;
        z-index: -1;
      }

      /* A world has no edge for text to wrap at. */
      ::slotted(:not([width])) {
        width: max-content;
      }

      /* The usual \`max-width: 100%\` would shrink a placed picture to the other content, or to nothing. */
      ::slotted(
        :is(img, svg, video, canvas, iframe):is([width], [style]):not([style*='max-width'])
      ) {
        max-width: none !important;
      }

      /* In a line of text they would leave a gap below. */
      ::slotted(:is(img, picture, svg, video, canvas, iframe):not([hidden])) {
        display: block;
      }
    `,
  ];

  static {
    declareOptions(this, options);
  }

  /**
   * Your game logic, called in each frame before the camera moves. Frames run continuously while
   * any layer has a `tick`.
   */
  declare tick: Layer['tick'];

  /** @internal */
  readonly [ROLE] = 'content';

  /** @internal */
  readonly [CONTENT]: ContentBox;

  readonly #world = document.createElement('div');
  readonly #scrolling: ContentScrollController;

  constructor() {
    super(new Store(options));
    const slot = this.#world.appendChild(document.createElement('slot'));
    this.#world.id = 'world';
    // Without this role, screen readers would not read content inside the viewport's
    // role="application".
    this.#world.setAttribute('role', 'document');
    const box = Object.assign(document.createElement('div'), { className: 'trap' });
    const origin = box.appendChild(Object.assign(document.createElement('div'), { id: 'origin' }));
    origin.append(this.#world);
    this.attachShadow({ mode: 'open' }).append(box);
    this.#scrolling = new ContentScrollController(this, box, origin);
    this[CONTENT] = new ContentBox(this, slot, this.#scrolling.trap.room, () =>
      announceChange(this),
    );
    new PictureFailuresController(this);
  }

  /** @internal Returns null under `layers-from`, because an element can't show in two places. */
  [SURFACE]({ scene, borrower }: Site): Surface | null {
    if (borrower) return null;
    return new HTMLSurface(this, this.#world, scene, this.#scrolling);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this[CONTENT].stopWatching();
  }
}

export interface CameraHTMLLayer extends LayerProperties {}
