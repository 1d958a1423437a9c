import { reportError, reportThrow } from './base/events.js';

/** Tells the page what its own code has done wrong. */
export class Reporter {
  /** For each of the page's objects, the callbacks whose throwing has been reported. */
  readonly #reported = new WeakMap<object, Map<string, unknown>>();

  constructor(readonly element: Element) {}

  readonly hint = (message: string): void => {
    console.warn(`<${this.element.localName}> ${message}`);
  };

  readonly reportFault = (message: string, error?: unknown): void => {
    reportError(this.element, { message: `<${this.element.localName}> ${message}`, error });
  };

  /** Reports a callback of `owner` once, though it may throw in every frame. */
  readonly report = (culprit: string, error: unknown, owner: object = {}): void => {
    const reported = this.#reported.get(owner) ?? new Map<string, unknown>();
    const callback: unknown = Reflect.get(owner, culprit);
    if (reported.has(culprit) && reported.get(culprit) === callback) return;
    this.#reported.set(owner, reported.set(culprit, callback));
    reportThrow(this.element, culprit, error);
  };
}
