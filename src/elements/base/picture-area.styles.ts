import { css } from '@lit/reactive-element';

/** Lays an element over the picture, which under `resolution` doesn't fill the viewport. */
export const overThePicture = css`
  position: absolute;
  left: var(--_left, 0);
  top: var(--_top, 0);
  width: var(--_width, 100%);
  height: var(--_height, 100%);
`;

/** Above the WebGL canvas, and below every marker and all other HTML. */
export const layerLevel = css`
  z-index: -2000000000;
`;

/** For the layers that bring a surface of their own. */
export const surfaceLayerStyles = css`
  :host {
    display: block;
    ${overThePicture}
    ${layerLevel}
    overflow: clip;
    /* What its content leaves empty is the canvas's. */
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
