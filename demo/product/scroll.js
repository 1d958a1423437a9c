import { MathUtils } from 'three';

/**
 * Follows how far the story has been read, from 0 to 1. `onScroll` is called when the visitor
 * scrolls, and not when a resize moves the page.
 */
export function trackScroll(story, onScroll) {
  const measure = () => story.offsetHeight - story.firstElementChild.offsetHeight;
  const share = () => MathUtils.clamp(scrollY / measure(), 0, 1);
  let length = measure();
  let progress = share();
  let lastY = scrollY;

  // The sections are as high as the window, so the same place lies elsewhere after a resize.
  function keepPlace() {
    if (measure() === length) return;
    length = measure();
    scrollTo(0, progress * length);
    lastY = scrollY;
  }

  addEventListener('resize', keepPlace);
  addEventListener('scroll', () => {
    keepPlace();
    if (scrollY === lastY) return;
    lastY = scrollY;
    progress = share();
    onScroll();
  });

  return () => progress;
}
