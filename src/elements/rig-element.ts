import type { Refusal } from '../options/store.js';
import type { Table } from '../options/table.js';
import { OptionElement } from './base/option-element.js';
import { only, Rig } from '../modes/camera-set.js';

/** An element with a camera of its own: it takes every option of a rig, and those of `T`. */
export abstract class RigElement<T extends Table> extends OptionElement<T> {
  /** @internal */
  readonly rig = new Rig();

  /** @internal */
  protected override applyOptions(changes: Record<string, unknown>, onRefusal: Refusal): void {
    const isOwn = (name: string): boolean => name in this.store.table;
    this.rig.apply(
      only(changes, (name) => !isOwn(name)),
      onRefusal,
    );
    super.applyOptions(only(changes, isOwn), onRefusal);
  }

  /** @internal */
  protected override readOption(name: string): unknown {
    return name in this.store.table ? super.readOption(name) : this.rig.read(name);
  }
}
