import type { Table } from '../options/table.js';
import type { Bindings } from './bindings.js';

/** All that the elements know of a mode. */
export interface ModeDefinition<Camera> {
  Camera: new () => Camera;
  options: Table;
  bindings: Bindings;
}
