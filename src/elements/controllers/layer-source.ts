import type { ReactiveController } from '@lit/reactive-element';
import { show } from '../../options/text.js';
import type { ViewportReference } from '../../options/viewport.js';
import type { Scene } from '../../render/scene.js';
import { reportError } from '../base/events.js';
import { RUNTIME } from '../base/keys.js';
import type { ControllerHost } from './controller-host.js';

type Reference = string | ViewportReference | null;

/** The part of a source viewport that `layers-from` needs. */
interface SourceViewport extends Element {
  [RUNTIME]?: { scene: Scene; sync(): void };
}

/**
 * The connected viewports with a `layers-from`. They look up their source again whenever a viewport
 * is added or removed.
 */
const borrowers = new Set<LayerSourceController>();

/**
 * Resolves `layers-from` to a source viewport. While the value is unknown or circular, the last
 * valid source stays in use.
 */
export class LayerSourceController implements ReactiveController {
  #source: SourceViewport | null = null;
  /** The error message for the current value, and the message that was last reported. */
  #fault: string | null = null;
  #reported: string | null = null;

  constructor(
    readonly host: ControllerHost,
    readonly scene: Scene,
    readonly reference: () => Reference,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    LayerSourceController.#tellBorrowers();
  }

  hostDisconnected(): void {
    borrowers.delete(this);
    LayerSourceController.#tellBorrowers();
  }

  /**
   * Finds the source and updates its list of layers, since the source may not be running frames.
   */
  sync(): void {
    if (!this.reference() && !this.#source && !this.#fault) return;
    this.#resolve();
    this.#source?.[RUNTIME]!.sync();
  }

  /** Reports an invalid `layers-from`, once. */
  check(): void {
    const fault = this.#fault;
    if (fault === this.#reported) return;
    this.#reported = fault;
    const message = `<${this.host.localName}> layers-from: ${fault}.`;
    if (fault) reportError(this.host, { message, option: 'layersFrom' });
  }

  /**
   * Makes every viewport with a `layers-from` look up its source before the next draw, so that a
   * source knows in time to take a shared WebGL context.
   */
  static #tellBorrowers(): void {
    if (!borrowers.size) return;
    queueMicrotask(() => borrowers.forEach((borrower) => borrower.#resolve()));
  }

  #resolve(): void {
    const given = this.host.isConnected ? this.reference() : null;
    const reference = typeof given === 'string' ? given.trim() : given;
    if (reference) borrowers.add(this);
    else borrowers.delete(this);
    const found = reference ? this.#lookUp(reference) : null;
    const fault = reference ? this.#faultOf(reference, found) : null;
    if (fault !== this.#fault) this.scene.host.requestFrame();
    this.#fault = fault;
    if (!fault || !this.#source?.isConnected) this.#source = fault ? null : found;
    this.scene.borrowFrom(this.#source?.[RUNTIME]!.scene ?? null);
  }

  #lookUp(reference: string | ViewportReference): SourceViewport | null {
    if (typeof reference !== 'string') return reference as SourceViewport;
    const root = this.host.getRootNode() as Document | ShadowRoot;
    return root.getElementById(reference) ?? root.getElementById(reference.replace(/^#/, ''));
  }

  #faultOf(reference: string | ViewportReference, found: SourceViewport | null): string | null {
    const isId = typeof reference === 'string';
    const named = isId ? show(reference) : `<${reference.localName}>`;
    const scene = found?.isConnected && found[RUNTIME]?.scene;
    if (!scene) {
      return `${named} is not ${isId ? 'the id of a viewport in the same root' : 'a viewport in a page'}`;
    }
    const isCircle = scene.lineage.includes(this.scene);
    return isCircle
      ? `${named} would make viewports take their layers from each other in a circle`
      : null;
  }
}
