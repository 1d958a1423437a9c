import type { AnyCamera } from '../../modes/any-camera.js';
import type { ModeDefinition } from '../../modes/definition.js';
import type { Modes } from '../../modes/registered.js';
import type { WebGLSurface } from '../../render/webgl/webgl-surface.js';

/** The parts of the package that the page has imported. */
interface Registry {
  readonly modes: Modes;
  WebGLSurface?: typeof WebGLSurface;
  /** Called after each import. Every connected viewport listens, so that it can use a late one. */
  readonly listeners: Set<() => void>;
}

const REGISTRY = Symbol.for('camera-viewport.registry');

/** Stored on `globalThis`, because each classic script bundle has its own copy of this module. */
export const registry: Registry = ((globalThis as { [REGISTRY]?: Registry })[REGISTRY] ??= {
  modes: {},
  listeners: new Set(),
});

export function registerMode(mode: ModeDefinition<AnyCamera>): void {
  registry.modes[mode.name] ??= mode;
  for (const listener of registry.listeners) listener();
}

export function registerWebGL(surface: typeof WebGLSurface): void {
  registry.WebGLSurface ??= surface;
  for (const listener of registry.listeners) listener();
}
