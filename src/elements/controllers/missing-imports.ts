import type { ReactiveController } from '@lit/reactive-element';
import { Listeners } from '../../input/listeners.js';
import { missingMode } from '../../modes/registered.js';
import type { Mode } from '../../options/words.js';
import { drawsInWebGL } from '../../render/surface.js';
import { reportError } from '../base/events.js';
import { roleOf } from '../base/keys.js';
import { registry } from '../base/registry.js';
import { ENTRY_OF, UNIMPORTED } from '../tags.js';
import type { ChildrenController } from './children.js';
import { type ControllerHost, windowOf } from './controller-host.js';

/** How long an import may take, after the page has loaded, before it counts as forgotten. */
const PATIENCE_MS = 1000;

const NO_WEBGL =
  "A child has a draw function, but WebGL has not been imported. Add import 'camera-viewport/elements/camera-layer'.";

function missingTag({ localName }: Element): string {
  const entry = ENTRY_OF[localName];
  const hasOwnScript = entry === 'helpers' || entry === 'widgets';
  const script =
    entry === 'three' ? '' : `, or load ${hasOwnScript ? entry : 'camera-viewport'}.min.js`;
  return `<${localName}> has not been imported. Add import 'camera-viewport/${entry}'${script}.`;
}

/** Reports, once each, the modes and tags that a viewport needs and the page has not imported. */
export class MissingImportsController implements ReactiveController {
  /** The timer of each message that is waiting to be reported. */
  readonly #timers = new Map<string, number>();
  readonly #reported = new Set<string>();
  readonly #listeners = new Listeners();
  readonly #observer = new MutationObserver(() => this.check());

  /** `modes` gives the modes that the viewport and its rigs ask for. */
  constructor(
    readonly host: ControllerHost,
    readonly children: ChildrenController,
    readonly modes: () => Mode[],
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const view = windowOf(this.host);
    if (view) this.#listeners.add(view, 'load', () => this.check());
  }

  hostDisconnected(): void {
    this.#listeners.removeAll();
    this.#observer.disconnect();
    this.#timers.forEach((timer) => clearTimeout(timer));
    this.#timers.clear();
  }

  /**
   * Starts a timer for each newly missing import, and cancels those of imports that have arrived.
   * Call it after any change.
   */
  check(): void {
    const { host } = this;
    if (!host.isConnected || host.ownerDocument.readyState !== 'complete') return;
    this.#observer.disconnect();
    for (const child of this.#containers) {
      this.#observer.observe(child, { childList: true, subtree: true });
    }
    const missing = this.#find();
    for (const [message, timer] of this.#timers) {
      if (missing.has(message)) continue;
      clearTimeout(timer);
      this.#timers.delete(message);
    }
    for (const message of missing) {
      if (this.#timers.has(message) || this.#reported.has(message)) continue;
      this.#timers.set(
        message,
        setTimeout(() => this.#report(message), PATIENCE_MS),
      );
    }
  }

  /**
   * The children that may contain the package's tags, as a rig contains zones or a toolbar contains
   * widgets.
   */
  get #containers(): Element[] {
    const { layers, rigs, unimported } = this.children;
    return [...unimported, ...rigs, ...layers.filter((layer) => !roleOf(layer))];
  }

  /** A message for each import that is missing now. */
  #find(): Set<string> {
    const elements = this.#containers
      .flatMap((child) => [child, ...child.querySelectorAll(UNIMPORTED)])
      .filter((element) => element.matches(UNIMPORTED));
    const modes = this.modes().filter((mode) => !registry.modes[mode]);
    const lacksWebGL = !registry.WebGLSurface && this.children.layers.some(drawsInWebGL);
    return new Set([
      ...modes.map(missingMode),
      ...elements.map(missingTag),
      ...(lacksWebGL ? [NO_WEBGL] : []),
    ]);
  }

  #report(message: string): void {
    this.#timers.delete(message);
    if (!this.#find().has(message)) return;
    this.#reported.add(message);
    reportError(this.host, { message: `<${this.host.localName}> ${message}` });
  }
}
