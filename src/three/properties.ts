import type { Object3D, WebGLRenderer } from 'three';
import type { ThreeCamera } from './cameras.js';

export interface Properties {
  scene: Object3D | null;
  configure: ((renderer: WebGLRenderer) => void) | null;
  renderScene: ((renderer: WebGLRenderer, scene: Object3D, camera: ThreeCamera) => void) | null;
}

export const PROPERTY_NAMES = ['scene', 'configure', 'renderScene'] as const;

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' ? 'that object' : String(value);
}

/** What is wrong with a value for a property, or null if nothing is. */
export function faultOf(name: keyof Properties, value: unknown): string | null {
  if (value == null) return null;
  const isScene = name === 'scene';
  // Not instanceof: the scene may come from another copy of three.
  if (isScene ? (value as Partial<Object3D>).isObject3D : typeof value === 'function') return null;
  const accepted = isScene ? 'a three.js Scene or other Object3D' : 'a function';
  return `${name}: ${show(value)} is not ${accepted}.`;
}
