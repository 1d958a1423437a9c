import { CameraSet } from '../modes/camera-set.js';
import { type Changed, only, type Refusal, Store } from '../options/store.js';
import type { Table } from '../options/table.js';
import type { OptionHolder } from './base/option-writes.js';
import { registry } from './base/registry.js';

/**
 * Holds the options of a viewport or a rig. Those in the table `T` go to `store`, and all others to
 * the element's cameras.
 */
export class CameraHolder<T extends Table> implements OptionHolder {
  readonly cameras = new CameraSet(registry.modes);
  readonly store: Store<T>;
  /** A hook that runs before an option is read. */
  prepare = (): void => {};

  constructor(table: T) {
    this.store = new Store(table);
  }

  /** Leaves out the cameras' options, because cameras request a frame themselves on a change. */
  get values(): object {
    return this.store.values;
  }

  change(changes: Changed, onRefusal: Refusal): void {
    const isOwn = (name: string): boolean => name in this.store.table;
    this.cameras.change(
      only(changes, (name) => !isOwn(name)),
      onRefusal,
    );
    this.store.change(only(changes, isOwn), onRefusal);
  }

  read(name: string): unknown {
    this.prepare();
    return name in this.store.table ? this.store.read(name) : this.cameras.read(name);
  }
}
