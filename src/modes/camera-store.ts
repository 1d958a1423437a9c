import { type Changed, check, differences, only, type Options } from '../options/store.js';
import { type Refusal, resolve } from '../options/store.js';
import type { Table } from '../options/table.js';
import type { Family } from '../options/words.js';

/**
 * The options whose values differ between 2D and 3D, so that each family of modes keeps its own.
 */
export const BY_FAMILY = ['position', 'zoom', 'limits', 'home'];

/** Holds the options of all modes for a viewport or a rig. Each mode reads it through its own table. */
export class CameraStore {
  /** Goes up each time the value of an option really changes. */
  version = 0;

  readonly #shared: Changed = {};
  readonly #byFamily: Record<Family, Changed> = { planar: {}, spatial: {} };
  /**
   * Caches the results of `optionsOf`. The table is enough as a key, because a table either belongs
   * to one family or has none of the `BY_FAMILY` options.
   */
  readonly #resolved = new Map<Table, Options<Table>>();

  /**
   * Returns one table's options. The result is the same object until one of those options changes.
   */
  optionsOf<T extends Table>(table: T, family: Family): Options<T> {
    let options = this.#resolved.get(table);
    if (!options) {
      const given = only(this.#givenTo(family), (name) => name in table);
      this.#resolved.set(table, (options = { given, values: resolve(table, given) }));
    }
    return options as Options<T>;
  }

  /** Changes any number of a table's options as one update, and returns the valid ones' names. */
  change(table: Table, family: Family, changes: unknown, onRefusal: Refusal): string[] {
    const given = this.#givenTo(family);
    const good = check(table, given, changes, onRefusal);
    for (const [name, value] of Object.entries(differences(table, given, good))) {
      const record = BY_FAMILY.includes(name) ? this.#byFamily[family] : this.#shared;
      this.version++;
      if (value === undefined) delete record[name];
      else record[name] = value;
      for (const each of this.#resolved.keys()) if (name in each) this.#resolved.delete(each);
    }
    return Object.keys(good);
  }

  #givenTo(family: Family): Changed {
    return { ...this.#shared, ...this.#byFamily[family] };
  }
}
