import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    position: relative;
    width: 100%;
    aspect-ratio: 16 / 9;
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

  #stage,
  canvas,
  slot {
    position: absolute;
    inset: 0;
  }

  /* Below the host's outline, so that the focus ring shows over the picture. */
  #stage {
    z-index: -1;
  }

  canvas {
    width: 100%;
    height: 100%;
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
