import { css } from 'lit';

export const styles = css`
  :host {
    --_width: 14px;
    display: block;
    inset: 0;
    background: none;
    box-shadow: none;
    direction: ltr;
    writing-mode: horizontal-tb;
    /* A press between the bars goes through to the picture. */
    pointer-events: none !important;
  }

  .track {
    position: absolute;
    inset: 0;
    pointer-events: auto;
    touch-action: none;
    transition: background-color 0.12s;
  }

  .x {
    top: auto;
    height: var(--_width);
  }

  .y {
    left: auto;
    width: var(--_width);
  }

  /* The bars leave each other the corner. */
  .x:has(+ .y) {
    right: var(--_width);
  }

  .x + .y {
    bottom: var(--_width);
  }

  .thumb {
    --_length: min(max(100% * var(--_share), 2 * var(--_width)), 100%);
    --_start: calc((100% - var(--_length)) * var(--_place));
    position: absolute;
    box-sizing: border-box;
    /* The thumb is wider to a pointer than it looks. A border would shift offsetX in WebKit. */
    padding: calc(var(--_width) / 2 - 3px);
    border-radius: var(--_width);
    background: color-mix(in srgb, var(--_ink) 88%, var(--_paper)) content-box;
    /* A rim keeps it apart from a picture of its own colour. */
    outline: 1px solid var(--_paper);
    outline-offset: calc(3px - var(--_width) / 2);
  }

  .x .thumb {
    left: var(--_start);
    width: var(--_length);
    height: 100%;
  }

  .y .thumb {
    top: var(--_start);
    width: 100%;
    height: var(--_length);
  }

  .track:active .thumb {
    background-color: CanvasText;
  }

  @media (hover: hover) {
    .track:hover {
      background-color: color-mix(in srgb, var(--_paper) 60%, transparent);
    }
  }

  @media (pointer: coarse) {
    :host {
      --_width: 24px;
    }
  }

  @media (forced-colors: active) {
    :host {
      outline: none;
    }

    .track,
    .track:hover {
      background-color: Canvas;
    }

    /* Solid tracks would leave a hole in the corner. */
    .x + .y::after {
      content: '';
      position: absolute;
      inset: 100% 0 calc(-1 * var(--_width));
      background-color: Canvas;
      pointer-events: none;
    }

    .thumb {
      forced-color-adjust: none;
      background-color: CanvasText;
      outline: none;
    }

    .track:active .thumb {
      background-color: Highlight;
    }
  }
`;
