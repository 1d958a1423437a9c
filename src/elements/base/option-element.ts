import { ReactiveElement } from 'lit';
import { copyOut, type Refusal, type Store } from '../../options/store.js';
import type { Table } from '../../options/table.js';
import { show, toAttribute } from '../../options/text.js';
import { announceChange, type CameraErrorDetail, emit } from './events.js';

const toProperty = (attribute: string): string =>
  attribute.replace(/-./g, (dash) => dash[1].toUpperCase());

/** The attributes and properties of an element, made from tables of options. */
export abstract class OptionElement<T extends Table> extends ReactiveElement {
  /** @internal */
  static options: Table = {};

  /** @platform */
  static override get observedAttributes(): string[] {
    this.finalize();
    const names = Object.keys(this.options).filter((name) => !this.options[name].propertyOnly);
    return names.map(toAttribute);
  }

  /** @internal Gives the class a property for each row. */
  protected static declareOptions(options: Table): void {
    this.options = options;
    for (const name in options) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: OptionElement<Table>): unknown {
          this.flush();
          return this.readOption(name);
        },
        set(this: OptionElement<Table>, value: unknown): void {
          this.#write(name, value, name);
        },
      });
    }
  }

  /** @internal */
  readonly store: Store<T>;

  /** Writes that have yet to apply, as one change. */
  #pending: Record<string, unknown> | null = null;
  /** Whether each was last written as attribute or property, so that its message names it so. */
  readonly #spellings: Record<string, string> = {};
  /** The last message logged for each option: a framework may repeat a write on every render. */
  readonly #logged: Record<string, string> = {};
  /** Attributes that were read ahead of their callbacks; null until there have been any. */
  #readAhead: Set<string> | null = null;

  /** @internal */
  constructor(store: Store<T>) {
    super();
    this.store = store;
    this.#readMarkup();
    // What was assigned before the element was defined hides the accessors.
    for (const name of Object.keys(this)) {
      if (!Object.hasOwn((this.constructor as typeof OptionElement).options, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      this.#write(name, value, name);
    }
  }

  override attributeChangedCallback(name: string, _old: unknown, value: string | null): void {
    this.#readMarkup();
    if (!this.#readAhead?.delete(name)) this.#write(toProperty(name), value, name);
  }

  /** @internal Applies the pending writes. */
  flush(): void {
    const changes = this.#pending;
    if (!changes) return;
    this.#pending = null;
    const refusals: [Error, string][] = [];
    this.applyOptions(changes, (error, name) => refusals.push([error, name]));
    // Reported afterwards, so that listeners find the element in one piece.
    for (const [error, option] of refusals) {
      const said = error.message.replace(option, this.#spellings[option]).replace(/\.?$/, '.');
      const message = `<${this.localName}> ${said} Keeping ${show(this.readOption(option))}.`;
      this.report({ message, option, error }, this.#logged[option] !== message);
      this.#logged[option] = message;
    }
  }

  /** @internal */
  report(detail: CameraErrorDetail, logs = true): void {
    const cause = detail.option || detail.error === undefined ? [] : [detail.error];
    // The message holds the page's text, so it must not be the format string.
    if (logs) console.error('%s', detail.message, ...cause);
    emit(this, 'camera-error', detail);
  }

  /** @internal */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    return this;
  }

  /** @internal */
  protected applyOptions(changes: Record<string, unknown>, onRefusal: Refusal): void {
    this.store.change(changes, onRefusal);
    announceChange(this);
  }

  /** @internal */
  protected readOption(name: string): unknown {
    return copyOut(name, this.store.values[name]);
  }

  #write(name: string, value: unknown, spelling: string): void {
    if (!this.#pending) queueMicrotask(() => this.flush());
    (this.#pending ??= {})[name] = value;
    this.#spellings[name] = spelling;
  }

  /** The parser runs microtasks between attribute callbacks, so markup is read in one go. */
  #readMarkup(): void {
    if (this.#readAhead || !this.attributes.length) return;
    const { options } = this.constructor as typeof OptionElement;
    this.#readAhead = new Set();
    for (const { name, value } of this.attributes) {
      const property = toProperty(name);
      if (!Object.hasOwn(options, property) || options[property].propertyOnly) continue;
      this.#readAhead.add(name);
      this.#write(property, value, name);
    }
  }
}
