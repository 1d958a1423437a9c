import { css } from '@lit/reactive-element';

/**
 * Positions an element exactly over the picture, which under `resolution` may not fill the
 * viewport.
 */
export const overThePicture = css`
  position: absolute;
  left: var(--_left, 0);
  top: var(--_top, 0);
  width: var(--_width, 100%);
  height: var(--_height, 100%);
`;

/** The z-index of layers: above the WebGL canvas, and below markers and all other HTML. */
export const layerLevel = css`
  z-index: -2000000000;
`;

/** Styles for the layers that have their own surface: the 2D, HTML and external layers. */
export const surfaceLayerStyles = css`
  :host {
    display: block;
    ${overThePicture}
    ${layerLevel}
    overflow: clip;
    /* A press beside the layer's content goes through to the canvas. */
    pointer-events: none !important;
    /* Not on the children, where it would keep a finger from scrolling a list. */
    touch-action: var(--_touch-action);
  }

  :host([hidden]) {
    display: none;
  }

  canvas {
    display: block;
    width: 100%;
    height: 100%;
    image-rendering: var(--_rendering);
  }

  ::slotted(*) {
    pointer-events: auto;
  }
`;
