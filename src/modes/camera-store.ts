import { type Changed, check, differences, only, type Options } from '../options/store.js';
import { type Refusal, resolve } from '../options/store.js';
import type { Table } from '../options/table.js';
import type { Family } from '../options/words.js';

/** These take different values in 2D and in 3D, so each family of modes keeps its own. */
export const BY_FAMILY = ['position', 'zoom', 'limits', 'home'];

/** Holds the options of all modes for a viewport or a rig. Each mode reads it through its own table. */
export class CameraStore {
  /** Counts the changes that have made a difference. */
  version = 0;

  readonly #shared: Changed = {};
  readonly #byFamily: Record<Family, Changed> = { planar: {}, spatial: {} };
  /** A table belongs to one family, or has none of the options that are kept by family. */
  readonly #resolved = new Map<Table, Options<Table>>();

  /** The options of one table. The result is the same object until one of them changes. */
  optionsOf<T extends Table>(table: T, family: Family): Options<T> {
    let options = this.#resolved.get(table);
    if (!options) {
      const given = only(this.#givenTo(family), (name) => name in table);
      this.#resolved.set(table, (options = { given, values: resolve(table, given) }));
    }
    return options as Options<T>;
  }

  /** Changes any number of a table's options as one, and returns the names of those that it took. */
  change(table: Table, family: Family, changes: unknown, onRefusal: Refusal): string[] {
    const given = this.#givenTo(family);
    const good = check(table, given, changes, onRefusal);
    for (const [name, value] of Object.entries(differences(table, given, good))) {
      const home = BY_FAMILY.includes(name) ? this.#byFamily[family] : this.#shared;
      this.version++;
      if (value === undefined) delete home[name];
      else home[name] = value;
      for (const each of this.#resolved.keys()) if (name in each) this.#resolved.delete(each);
    }
    return Object.keys(good);
  }

  #givenTo(family: Family): Changed {
    return { ...this.#shared, ...this.#byFamily[family] };
  }
}
