import { css } from '@lit/reactive-element';
import { layerLevel, overThePicture } from './base/picture-area.styles.js';
import { scrollTrapStyles } from './base/scroll-trap.styles.js';

export const styles = css`
  ${scrollTrapStyles}

  :host {
    display: block;
    position: relative;
    width: 100%;
    aspect-ratio: 16 / 9;
    /* In a grid or a flex box, the ratio would otherwise set a least size. */
    min-width: 0;
    min-height: 0;
    contain: content;
    /* Unlike hidden, this can't be scrolled, not even by focusing a child. */
    overflow: clip;
  }

  :host([hidden]) {
    display: none;
  }

  :host(:focus-visible) {
    outline: 3px solid #4c9aff;
    outline-offset: -3px;
  }

  /* A parent that shrinks to fit gets 300 px, as from a canvas. Any other may be narrower. */
  #natural-width {
    display: grid;
    grid-template-columns: minmax(0, 300px);
  }

  #stage,
  slot {
    position: absolute;
    inset: 0;
  }

  /* Below the host's outline, so that the focus ring shows over the picture. */
  .trap {
    z-index: -1;
  }

  #stage {
    isolation: isolate;
    /* Not inherited from a viewport around this one. */
    --_left: initial;
    --_top: initial;
    --_width: initial;
    --_height: initial;
    --_rendering: initial;
  }

  /* It stays in its place however far the box around it is scrolled. */
  .set > #stage {
    position: sticky;
    width: 100%;
    height: 100%;
  }

  /* WebKit loses a sticky box where the offsets run negative, as they do from right to left. */
  @media screen {
    .set > #stage.shifted {
      position: absolute;
      inset: var(--_shift);
    }
  }

  .lowered > canvas,
  #borrowed > canvas {
    ${layerLevel}
  }

  /*
   * Markers that have sunk come straight after the canvas. With this sheet under them they are
   * painted in one layer; without, Chromium takes milliseconds to sort them into many.
   */
  .lowered::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1500000000;
    pointer-events: none;
  }

  #borrowed {
    pointer-events: none;
  }

  canvas {
    ${overThePicture}
    image-rendering: var(--_rendering);
    touch-action: var(--_touch-action);
    -webkit-user-select: none;
    user-select: none;
  }

  slot:not([hidden]) {
    display: block;
    pointer-events: none;
  }

  ::slotted(:not([slot='hint'])) {
    pointer-events: auto;
  }

  [part='zoom-box'] {
    position: absolute;
    /* Under \`resolution\` the canvas doesn't start at the corner. */
    margin: var(--_top, 0) 0 0 var(--_left, 0);
    box-sizing: border-box;
    border: 1px solid #4c9aff;
    background: #4c9aff33;
    pointer-events: none;
  }

  #stage [name='hint'] {
    display: grid;
    place-content: center;
    padding: 1em;
    text-align: center;
    visibility: hidden;
    color: #fff;
    background: #000a;
  }
`;
