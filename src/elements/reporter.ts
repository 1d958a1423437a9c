import { reportError, reportThrow } from './base/events.js';

/** Reports mistakes in the page's own code, as console warnings and `camera-error` events. */
export class Reporter {
  /** For each layer or other owner, the callbacks already reported for throwing, by name. */
  readonly #reported = new WeakMap<object, Map<string, unknown>>();

  constructor(readonly element: Element) {}

  readonly hint = (message: string): void => {
    console.warn(`<${this.element.localName}> ${message}`);
  };

  readonly reportFault = (message: string, error?: unknown): void => {
    reportError(this.element, { message: `<${this.element.localName}> ${message}`, error });
  };

  /**
   * Reports that the callback `owner[culprit]` threw. Each function is reported only once, since it
   * may throw in every frame.
   */
  readonly report = (culprit: string, error: unknown, owner: object = {}): void => {
    const reported = this.#reported.get(owner) ?? new Map<string, unknown>();
    const callback: unknown = Reflect.get(owner, culprit);
    if (reported.has(culprit) && reported.get(culprit) === callback) return;
    this.#reported.set(owner, reported.set(culprit, callback));
    reportThrow(this.element, culprit, error);
  };
}
