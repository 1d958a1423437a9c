import { snapshot } from '../../options/snapshot.js';
import type { Changed, Refusal } from '../../options/store.js';
import type { Table } from '../../options/table.js';
import { show } from '../../options/text.js';
import { announceChange, reportError } from './events.js';
import { type Role, roleOf } from './keys.js';

/** Where an element's options end up. A `Store` is one. */
export interface OptionHolder {
  change(changes: Changed, onRefusal: Refusal): unknown;
  /** Replaced by a change that makes a difference. */
  readonly values: object;
  read(name: string): unknown;
}

export const toProperty = (attribute: string): string =>
  attribute.replace(/-./g, (dash) => dash[1].toUpperCase());

/** The elements that have writes to apply. They share one microtask, as a page may move thousands. */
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

/** Applies the pending writes of all elements of one kind, ahead of that microtask. */
export function flushWritesOf(role: Role): void {
  for (const writes of unflushed) if (roleOf(writes.element) === role) writes.flush();
}

/** Gathers what is written to an element's attributes and properties, and applies it as one. */
export class OptionWrites<Holder extends OptionHolder> {
  /** Runs before each flush, to make any writes that are due. */
  gather = (): void => {};
  /** Runs after each flush. `differs` is false if the holder's values stayed as they were. */
  onChange = (_changes: Changed, differs: boolean): void => {
    // A page that writes the same values in each draw must not keep the frames coming.
    if (differs) announceChange(this.element);
  };

  #pending: Changed | null = null;
  /** Whether each was last written as attribute or property, so that its message names it so. */
  readonly #spellings: Record<string, string> = {};
  /** The last message logged for each option: a framework may repeat a write on every render. */
  readonly #logged: Record<string, string> = {};
  /** Attributes that were read ahead of their callbacks; null until there have been any. */
  #readAhead: Set<string> | null = null;

  constructor(
    readonly element: Element,
    readonly table: Table,
    readonly holder: Holder,
  ) {}

  /** The holder, with every write applied. */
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

  /** The parser runs microtasks between attribute callbacks, so markup is read in one go. */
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
    // Reported afterwards, so that listeners find the element in one piece.
    for (const [error, option] of refusals) this.#report(error, option);
  }

  #report(error: Error, option: string): void {
    const said = error.message.replace(option, this.#spellings[option]).replace(/(?<![.?])$/, '.');
    const kept = show(this.holder.read(option));
    const message = `<${this.element.localName}> ${said} Keeping ${kept}.`;
    const isNew = this.#logged[option] !== message;
    this.#logged[option] = message;
    reportError(this.element, { message, option, error }, isNew);
  }
}
