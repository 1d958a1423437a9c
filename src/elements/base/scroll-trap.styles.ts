import { css } from '@lit/reactive-element';

/** The pixels that a `ScrollTrap` can scroll in each direction. Four times this is still a legal size. */
export const ROOM = 2 ** 21;

export const scrollTrapStyles = css`
  .trap {
    position: absolute;
    inset: 0;
    touch-action: var(--_touch-action);
  }

  .room {
    position: absolute;
    pointer-events: none;
  }

  /* A printed copy of the page may lose the scroll offset. */
  @media screen {
    .trap.set {
      overflow: hidden;
      overflow-anchor: none;
      scrollbar-width: none;
    }

    .set > .room {
      inset: ${-2 * ROOM}px;
    }
  }
`;
