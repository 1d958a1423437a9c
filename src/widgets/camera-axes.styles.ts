import { css } from 'lit';

export const styles = css`
  :host {
    /* From the middle to an end, and an end's width. Both follow the font size. */
    --_reach: 2.125em;
    --_end: max(24px, 1.5em);
    display: grid;
    top: 12px;
    width: max-content;
    border-radius: 50%;
    font:
      16px / 1 system-ui,
      sans-serif;
    background: color-mix(in srgb, var(--_paper) 94%, transparent);
    direction: ltr;
  }

  #ball {
    position: relative;
    width: calc(2 * var(--_reach) + var(--_end) + 0.5em);
    aspect-ratio: 1;
    isolation: isolate;
  }

  .x {
    --_hue: #ff5d6c;
  }

  .y {
    --_hue: #62c554;
  }

  .z {
    --_hue: #54a0ff;
  }

  .end {
    /* Farther ends fade into the ground. */
    --_color: color-mix(in oklab, var(--_hue) calc(90% + 10% * var(--_z)), var(--_paper));
  }

  .rod,
  .end button {
    position: absolute;
    top: 50%;
    left: 50%;
  }

  .rod {
    z-index: min(var(--_level), 49);
    width: var(--_reach);
    height: 0.15em;
    margin-top: -0.075em;
    transform-origin: 0 50%;
    border-radius: 1em;
    background: var(--_color);
  }

  .minus .rod {
    height: 1px;
    margin-top: -0.5px;
    opacity: 0.5;
  }

  .end button {
    z-index: var(--_level);
    width: var(--_end);
    height: var(--_end);
    translate: calc(var(--_x) * var(--_reach) - 50%) calc(var(--_y) * var(--_reach) - 50%);
    border-radius: 50%;
    font: inherit;
    outline-offset: 1px;
  }

  .end span {
    display: grid;
    place-content: center;
    box-sizing: border-box;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    font-size: 0.75em;
    font-weight: 700;
    transition: scale 0.12s;
  }

  .plus button {
    color: #0c1018;
  }

  .plus span {
    scale: 0.92;
    background: var(--_color);
    box-shadow: 0 1px 2px #0004;
  }

  /* A small ring until it is pointed at or faces the eye, where it covers its opposite. */
  .minus span {
    scale: 0.62;
    border: 2px solid var(--_color);
    font-size: 0.65em;
    color: transparent;
    background: color-mix(in oklab, var(--_hue) 22%, var(--_paper));
  }

  .facing.minus span {
    scale: 0.95;
    color: inherit;
  }

  .end button:focus-visible {
    z-index: 101;
  }

  .end :is(:hover, :focus-visible) > span {
    scale: 1.05;
    color: inherit;
  }

  [part~='north'] {
    width: 3em;
    height: 3em;
    border-radius: 50%;
    font: inherit;
  }

  #dial,
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  .ticks {
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
    opacity: 0.4;
  }

  .north {
    fill: #f0475a;
  }

  .south {
    fill: currentColor;
    opacity: 0.55;
  }

  circle {
    fill: var(--_paper);
  }

  @media (prefers-reduced-motion) {
    .end span {
      transition: none;
    }
  }

  @media (forced-colors: active) {
    :host {
      background: Canvas;
    }

    .rod {
      background: CanvasText;
    }

    .end span {
      forced-color-adjust: none;
      box-shadow: none;
    }

    .plus span,
    .plus :is(:hover, :focus-visible) > span {
      color: ButtonFace;
      background: ButtonText;
    }

    .minus span {
      scale: 0.92;
      border: 1px solid;
      color: ButtonText;
      background: ButtonFace;
    }

    .north {
      fill: currentColor;
    }
  }
`;
