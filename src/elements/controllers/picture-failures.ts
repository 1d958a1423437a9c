import type { ReactiveController } from '@lit/reactive-element';
import { show } from '../../options/text.js';
import { reportError } from '../base/events.js';
import type { ControllerHost } from './controller-host.js';

const PICTURES = 'img, image, video, video > source:last-of-type';

function addressOf(picture: Element): string {
  const { currentSrc } = picture as Partial<HTMLImageElement>;
  return picture.getAttribute('src') ?? picture.getAttribute('href') ?? currentSrc ?? '';
}

/** Reports each image or video inside an element that fails to load, once for each URL. */
export class PictureFailuresController implements ReactiveController {
  readonly #reported = new WeakMap<Element, string>();

  constructor(readonly host: ControllerHost) {
    host.addController(this);
    // `error` events don't bubble, so listen in the capture phase.
    host.addEventListener('error', ({ target }) => this.#report(target as Element), true);
  }

  /** Looks for images that had already failed before this script was loaded. */
  hostConnected(): void {
    for (const image of this.host.querySelectorAll('img')) {
      const mayHaveFailed = image.complete && !image.naturalWidth;
      if (mayHaveFailed) image.decode().catch(() => image.complete && this.#report(image));
    }
  }

  #report(picture: Element): void {
    const address = addressOf(picture);
    if (!address || !picture.matches(PICTURES) || this.#reported.get(picture) === address) return;
    this.#reported.set(picture, address);
    const { host } = this;
    reportError(host, {
      message: `<${host.localName}> The picture ${show(address)} failed to load.`,
    });
  }
}
