import { css, type CSSResultGroup, html, nothing, type TemplateResult } from 'lit';
import { reportError } from '../elements/base/events.js';
import type { ButtonsProperties } from '../generated/properties.js';
import type { CameraViewport } from '../index.js';
import { buttonsOptions, type WidgetAction } from '../options/widgets.js';
import { type Button, renderButton } from './button.js';
import { InsetMargin } from './inset-margin.js';
import { enabledButtonsOf } from './enabled-buttons.js';
import { ViewportLink } from './viewport-link.js';
import { declareWidgetOptions, Widget } from './widget.js';

const ZOOM_STEP = 1.5;

/** SVG paths for a 20 × 20 view box. */
const ICONS = {
  plus: 'M10 4.5v11M4.5 10h11',
  minus: 'M4.5 10h11',
  home: 'M4 9.2 10 4l6 5.2V15a1 1 0 0 1-1 1h-3v-4H8v4H5a1 1 0 0 1-1-1z',
  expand:
    'M4 8V5a1 1 0 0 1 1-1h3M12 4h3a1 1 0 0 1 1 1v3M16 12v3a1 1 0 0 1-1 1h-3M8 16H5a1 1 0 0 1-1-1v-3',
  shrink:
    'M8 4v3a1 1 0 0 1-1 1H4M16 8h-3a1 1 0 0 1-1-1V4M12 16v-3a1 1 0 0 1 1-1h3M4 12h3a1 1 0 0 1 1 1v3',
};

const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${path} /></svg>`;

/**
 * Buttons that zoom, reset the view, and toggle full screen, in the bottom right corner of the area
 * that `inset` leaves free. A button that would have no effect is `aria-disabled`.
 *
 * @csspart button - Every button.
 * @csspart zoom-in - Zooms in by 1.5.
 * @csspart zoom-out - Zooms out by 1.5.
 * @csspart reset - Moves the camera smoothly back to its `home` pose.
 * @csspart fullscreen - Enters and leaves full screen.
 */
export class CameraButtons extends Widget {
  static override styles: CSSResultGroup = css`
    :host {
      display: flex;
      bottom: 12px;
      width: max-content;
      border-radius: 11px;
    }

    button {
      width: 36px;
      height: 36px;
      /* A clear border keeps the highlight off the edge, and leaves no gap between targets. */
      border: 3px solid transparent;
      border-radius: inherit;
      background-clip: padding-box;
      outline-offset: -4px;
      transition: background-color 0.12s;
    }

    svg {
      width: 20px;
      height: 20px;
      fill: none;
      stroke: currentColor;
      stroke-width: 1.6;
      stroke-linecap: round;
      stroke-linejoin: round;
    }

    [aria-disabled] svg {
      opacity: 0.35;
    }

    @media (hover: hover) {
      button:hover:not([aria-disabled]) {
        background-color: color-mix(in srgb, currentColor 11%, transparent);
      }
    }

    button:active:not([aria-disabled]) {
      background-color: color-mix(in srgb, currentColor 20%, transparent);
    }

    @media (pointer: coarse) {
      button {
        width: 42px;
        height: 42px;
      }
    }

    @media (forced-colors: active) {
      button {
        border-color: Canvas;
      }

      [aria-disabled] svg {
        opacity: 1;
      }
    }
  `;

  static {
    declareWidgetOptions(this, buttonsOptions);
  }

  readonly #link = new ViewportLink(this);

  constructor() {
    super();
    new InsetMargin(this.#link);
  }

  /** @internal */
  protected override render(): unknown {
    const { labels, show } = this;
    const shown = show.split(' ');
    const buttons = Object.entries(this.#buttons());
    // A hidden group keeps its slot in the list, so the other buttons keep their elements and
    // focus.
    return buttons.map(([group, members]) =>
      shown.includes(group) ? members.map((button) => renderButton(button, labels)) : nothing,
    );
  }

  #buttons(): Record<string, Button[]> {
    const { viewport } = this.#link;
    const enabled = viewport && enabledButtonsOf(viewport);
    const mayFill = this.ownerDocument.fullscreenEnabled;
    // An iPhone has no full screen, and throws at the selector.
    const isFull = !!mayFill && !!viewport?.matches(':fullscreen');
    const button = (
      action: WidgetAction,
      path: string,
      isAble: boolean | undefined,
      act: (viewport: CameraViewport) => void,
    ): Button => ({
      action,
      face: icon(path),
      isDisabled: !viewport || !isAble,
      press: () => this.#press(act),
    });
    const toggle = (viewport: CameraViewport): void => this.#toggleFullscreen(viewport);
    const fullscreen = button('fullscreen', isFull ? ICONS.shrink : ICONS.expand, mayFill, toggle);
    return {
      zoom: [
        button('zoom-in', ICONS.plus, enabled?.zoomIn, (viewport) => viewport.zoomBy(ZOOM_STEP)),
        button('zoom-out', ICONS.minus, enabled?.zoomOut, (viewport) =>
          viewport.zoomBy(1 / ZOOM_STEP),
        ),
      ],
      reset: [button('reset', ICONS.home, enabled?.reset, (viewport) => viewport.reset())],
      fullscreen: [{ ...fullscreen, isPressed: isFull }],
    };
  }

  /**
   * Runs a button's action even if it looks disabled. At a limit the action does nothing, and the
   * limit may have been lifted since the last render.
   */
  #press(act: (viewport: CameraViewport) => void): void {
    const { viewport } = this.#link;
    if (viewport) act(viewport);
    this.requestUpdate();
  }

  #toggleFullscreen(viewport: CameraViewport): void {
    const { ownerDocument } = this;
    if (!ownerDocument.fullscreenEnabled) return;
    const isFull = viewport.matches(':fullscreen');
    (isFull ? ownerDocument.exitFullscreen() : viewport.requestFullscreen()).catch((error) =>
      reportError(this, { message: `<${this.localName}> Full screen was refused.`, error }),
    );
  }
}

export interface CameraButtons extends ButtonsProperties {}
