import { CameraSet } from '../modes/camera-set.js';
import { type Changed, only, type Refusal, Store } from '../options/store.js';
import type { Table } from '../options/table.js';
import type { OptionHolder } from './base/option-writes.js';
import { registry } from './base/registry.js';

/** The options of an element with cameras of its own: theirs, and those of `T`. */
export class CameraHolder<T extends Table> implements OptionHolder {
  readonly cameras = new CameraSet(registry.modes);
  readonly store: Store<T>;
  /** Runs before each read. */
  prepare = (): void => {};

  constructor(table: T) {
    this.store = new Store(table);
  }

  /** The cameras tell their viewport themselves when they need a frame. */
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
