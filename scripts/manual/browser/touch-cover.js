import { element } from '../../../demo/shared/dom.js';

// A laptop may have a touch screen too, and its mouse needs no cover.
addEventListener('pointerover', ({ pointerType }) => {
  document.documentElement.classList.toggle('by-mouse', pointerType === 'mouse');
});

function giveKeysTo(iframe) {
  iframe.focus({ preventScroll: true });
  iframe.contentDocument?.querySelector('camera-viewport')?.focus({ preventScroll: true });
}

/**
 * A swipe over an example scrolls the manual until the reader taps the example. The example then
 * gets every gesture and the keys, until the reader presses Done or touches the page around it.
 */
export function addTouchCover(figure) {
  const cover = element('button', { class: 'cover' }, element('span', {}, 'Tap to use'));
  const done = element('button', { class: 'done' }, 'Done');
  figure.querySelector('.frame').prepend(cover);
  figure.querySelector('figcaption').append(done);

  cover.addEventListener('click', () => {
    figure.classList.add('in-use');
    const iframe = figure.querySelector('iframe');
    giveKeysTo(iframe);
    // The tap may come while the example is still loading.
    iframe.onload = () => figure.matches('.in-use') && giveKeysTo(iframe);
  });
  done.addEventListener('click', () => {
    figure.classList.remove('in-use');
    cover.focus({ preventScroll: true });
  });
  // A press inside the example goes to the example's own window, and doesn't arrive here.
  addEventListener('pointerdown', ({ target }) => {
    if (target !== done) figure.classList.remove('in-use');
  });
}
