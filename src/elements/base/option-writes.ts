import { snapshot } from '../../options/snapshot.js';
import type { Changed, Refusal } from '../../options/store.js';
import type { Table } from '../../options/table.js';
import { show } from '../../options/text.js';
import { announceChange, reportError } from './events.js';
import { type Role, roleOf } from './keys.js';

/** Validates and stores an element's options. `Store` and `CameraHolder` implement it. */
export interface OptionHolder {
  change(changes: Changed, onRefusal: Refusal): unknown;
  /** A new object whenever a value has really changed, so it can be compared by identity. */
  readonly values: object;
  read(name: string): unknown;
}

export const toProperty = (attribute: string): string =>
  attribute.replace(/-./g, (dash) => dash[1].toUpperCase());

/**
 * The elements with pending writes. One microtask flushes them all, because a page may move
 * thousands of markers at once.
 */
const unflushed = new Set<OptionWrites<OptionHolder>>();
let isFlushQueued = false;

function queueFlush(writes: OptionWrites<OptionHolder>): void {
  unflushed.add(writes);
  if (isFlushQueued) return;
  isFlushQueued = true;
  queueMicrotask(() => {
    isFlushQueued = false;
    for (const each of unflushed) each.flush();
  });
}

/**
 * Applies the pending writes of all elements with this role now, without waiting for the microtask.
 */
export function flushWritesOf(role: Role): void {
  for (const writes of unflushed) if (roleOf(writes.element) === role) writes.flush();
}

/** Collects writes to an element's attributes and properties, and applies them as one change. */
export class OptionWrites<Holder extends OptionHolder> {
  /** A hook that runs before each flush, and may add writes to it. */
  gather = (): void => {};
  /** Runs after each flush. `differs` is false if the holder's values stayed as they were. */
  onChange = (_changes: Changed, differs: boolean): void => {
    // Rewriting the same values in each `draw` must not request frames forever.
    if (differs) announceChange(this.element);
  };

  #pending: Changed | null = null;
  /** The name by which each option was last written, attribute or property, for error messages. */
  readonly #spellings: Record<string, string> = {};
  /**
   * The last error logged for each option. Repeats are not logged, because a framework may write
   * the same value on every render.
   */
  readonly #logged: Record<string, string> = {};
  /**
   * The attributes that `readMarkup` has read, whose callbacks are to be skipped; null until it has
   * found any attribute.
   */
  #readAhead: Set<string> | null = null;

  constructor(
    readonly element: Element,
    readonly table: Table,
    readonly holder: Holder,
  ) {}

  /** The holder, after all pending writes have been applied. */
  get current(): Holder {
    this.flush();
    return this.holder;
  }

  /** The options that have been written and not yet applied. */
  get pendingNames(): string[] {
    return Object.keys(this.#pending ?? {});
  }

  hasAttribute(attribute: string): boolean {
    const name = toProperty(attribute);
    return Object.hasOwn(this.table, name) && !this.table[name].propertyOnly;
  }

  write(name: string, value: unknown, spelling = name): void {
    if (!this.#pending) queueFlush(this);
    (this.#pending ??= {})[name] = this.table[name].isLive ? value : snapshot(value);
    this.#spellings[name] = spelling;
  }

  writeAttribute(attribute: string, value: string | null): void {
    this.readMarkup();
    if (!this.#readAhead?.delete(attribute)) this.write(toProperty(attribute), value, attribute);
  }

  /**
   * Reads all attributes at once. The parser runs microtasks between attribute callbacks, which
   * would otherwise split the markup into several changes.
   */
  readMarkup(): void {
    const { attributes } = this.element;
    if (this.#readAhead || !attributes.length) return;
    this.#readAhead = new Set();
    for (const { name, value } of attributes) {
      if (!this.hasAttribute(name)) continue;
      this.#readAhead.add(name);
      this.write(toProperty(name), value, name);
    }
  }

  flush(): void {
    this.gather();
    const changes = this.#pending;
    if (!changes) return;
    this.#pending = null;
    unflushed.delete(this);
    const refusals: [Error, string][] = [];
    const before = this.holder.values;
    this.holder.change(changes, (error, name) => refusals.push([error, name]));
    this.onChange(changes, this.holder.values !== before);
    // Errors are reported last, so that listeners see the element in a consistent state.
    for (const [error, option] of refusals) this.#report(error, option);
  }

  #report(error: Error, option: string): void {
    const said = error.message.replace(option, this.#spellings[option]).replace(/(?<![.?])$/, '.');
    const kept = this.holder.read(option) ?? null;
    const outcome = kept === null ? 'The option stays unset.' : `The value stays ${show(kept)}.`;
    const message = `<${this.element.localName}> ${said} ${outcome}`;
    const isNew = this.#logged[option] !== message;
    this.#logged[option] = message;
    reportError(this.element, { message, option, error }, isNew);
  }
}
