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
    --_length: min(max(100% * var(--_share), 28px), 100%);
    --_start: calc((100% - var(--_length)) * var(--_place));
    position: absolute;
    box-sizing: border-box;
    /* A clear border makes the thumb wider to a pointer than it looks. */
    border: calc(var(--_width) / 2 - 4px) solid transparent;
    border-radius: var(--_width);
    background: color-mix(in srgb, var(--_ink) 62%, var(--_paper)) padding-box;
    /* A rim keeps it apart from a picture of its own colour. */
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--_paper) 70%, transparent);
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
    background-color: var(--_ink);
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

    .thumb {
      forced-color-adjust: none;
      background-color: CanvasText;
      box-shadow: none;
    }

    .track:active .thumb {
      background-color: Highlight;
    }
  }
`;
