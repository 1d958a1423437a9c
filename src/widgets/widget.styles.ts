import { css } from 'lit';

export const widgetStyles = css`
  :host {
    --_ink: color-mix(in srgb, CanvasText 86%, Canvas);
    --_paper: color-mix(in srgb, Canvas 90%, #a9b9d9);
    --_edge: color-mix(in srgb, CanvasText 16%, transparent);
    --_lift: 0 0 0 1px var(--_edge), 0 1px 2px #0002, 0 4px 14px -2px #0003;
    position: absolute;
    right: 12px;
    z-index: 1;
    color: var(--_ink);
    background: var(--_paper);
    box-shadow: var(--_lift);
    -webkit-user-select: none;
    user-select: none;
    /* Quick taps on a button must not zoom the page. */
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }

  :host([hidden]) {
    display: none;
  }

  button {
    display: grid;
    place-items: center;
    box-sizing: border-box;
    min-width: 24px;
    min-height: 24px;
    margin: 0;
    padding: 0;
    border: 0;
    color: inherit;
    background: none;
    cursor: pointer;
  }

  button[aria-disabled='true'] {
    cursor: default;
  }

  button:focus-visible {
    outline: 2px solid var(--_ink);
  }

  @media (forced-colors: active) {
    :host {
      outline: 1px solid CanvasText;
    }

    button {
      color: ButtonText;
    }

    button[aria-disabled='true'] {
      color: GrayText;
    }

    button:focus-visible {
      outline-color: Highlight;
    }
  }

  @media print {
    :host {
      visibility: hidden;
    }
  }
`;
