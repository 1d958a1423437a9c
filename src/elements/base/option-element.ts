import {
  type CSSResultGroup,
  type CSSResultOrNative,
  ReactiveElement,
} from '@lit/reactive-element';
import type { Table } from '../../options/table.js';
import { toAttribute } from '../../options/text.js';
import { OPTIONS, TABLE } from './keys.js';
import { type OptionHolder, OptionWrites } from './option-writes.js';
import { adoptStyles } from './styles.js';

/**
 * Gives an element class a property for each option in a table, and an attribute unless the option
 * is `propertyOnly`.
 */
export function declareOptions(type: { prototype: object; [TABLE]: Table }, table: Table): void {
  type[TABLE] = table;
  for (const name in table) Object.defineProperty(type.prototype, name, accessorOf(name));
}

let accessorOf: (name: string, fallback?: unknown) => PropertyDescriptor;

/**
 * The base class of all the package's elements. Options are not Lit reactive properties, because
 * they must read back at once and frames must not wait for Lit's update. A subclass may add
 * reactive properties and styles of its own.
 */
export abstract class OptionElement<Holder extends OptionHolder> extends ReactiveElement {
  /** @internal */
  static [TABLE]: Table = {};

  static {
    accessorOf = (name, fallback) => ({
      configurable: true,
      get(this: OptionElement<OptionHolder>): unknown {
        const value = this[OPTIONS].current.read(name);
        return value ?? fallback ?? value;
      },
      set(this: OptionElement<OptionHolder>, value: unknown): void {
        if (!this.#fromPage?.has(name)) this[OPTIONS].write(name, value);
      },
    });
  }

  static override get observedAttributes(): string[] {
    const table = this[TABLE];
    const ours = Object.keys(table).filter((name) => !table[name].propertyOnly);
    return [...ours.map(toAttribute), ...super.observedAttributes];
  }

  /** @internal A subclass's styles add to those that it inherits. */
  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
    const { elementStyles } = Object.getPrototypeOf(this) as typeof ReactiveElement;
    return super.finalizeStyles([elementStyles, styles ?? []]);
  }

  /** @internal */
  readonly [OPTIONS]: OptionWrites<Holder>;

  /**
   * During an upgrade, the options that the page has set. A subclass's defaults must not overwrite
   * them.
   */
  #fromPage: Set<string> | null = null;
  /** True until the first connection: up to then, a subclass may still define class fields. */
  #mayGetFields = true;

  /** @internal */
  constructor(holder: Holder) {
    super();
    const table = (this.constructor as typeof OptionElement)[TABLE];
    const writes = (this[OPTIONS] = new OptionWrites(this, table, holder));
    writes.readMarkup();
    const hasMarkup = writes.pendingNames.length > 0;
    // Take over the properties that the page assigned before the element was defined.
    for (const [name, value] of this.#takeOwnOptions()) writes.write(name, value);
    // In both cases a lifecycle callback runs right after the constructors, and clears `#fromPage`.
    if (hasMarkup || this.isConnected) this.#fromPage = new Set(writes.pendingNames);
    this.#uncoverMethods();
    writes.gather = () => this.#adoptFields();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    this.#constructed();
    if (this[OPTIONS].hasAttribute(name)) this[OPTIONS].writeAttribute(name, value);
    else super.attributeChangedCallback(name, old, value);
  }

  override connectedCallback(): void {
    this.#constructed();
    this.#mayGetFields = false;
    const { elementStyles } = this.constructor as typeof ReactiveElement;
    if (elementStyles.length) adoptStyles(this.#styledRoot(), elementStyles);
    super.connectedCallback();
  }

  /** @internal */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    return this.shadowRoot ?? this;
  }

  #styledRoot(): ShadowRoot {
    if (this.shadowRoot) return this.shadowRoot;
    const root = this.attachShadow({ mode: 'open' });
    root.append(this.ownerDocument.createElement('slot'));
    return root;
  }

  #constructed(): void {
    this.#adoptFields();
    this.#fromPage = null;
  }

  /**
   * A subclass's field that is named like an option hides the option's accessor. This deletes such
   * fields, and writes their values through the accessors like any other default.
   */
  #adoptFields(): void {
    if (!this.#mayGetFields) return;
    const fields = this.#takeOwnOptions();
    if (!fields.length) return;
    this.#uncoverMethods();
    Object.assign(this, Object.fromEntries(fields));
  }

  #takeOwnOptions(): [string, unknown][] {
    const own = Object.entries(this).filter(([name]) => Object.hasOwn(this[OPTIONS].table, name));
    for (const [name] of own) Reflect.deleteProperty(this, name);
    return own;
  }

  /**
   * A subclass's method that is named like an option, such as `draw`, also hides the accessor. This
   * defines the accessor on the instance, with the method as its value while the option is unset.
   */
  #uncoverMethods(): void {
    const { table } = this[OPTIONS];
    for (const name in table) {
      const method = table[name].propertyOnly && methodOf(Object.getPrototypeOf(this), name);
      if (method) Object.defineProperty(this, name, accessorOf(name, method));
    }
  }
}

function methodOf(prototype: object, name: string): unknown {
  const descriptor = Object.getOwnPropertyDescriptor(prototype, name);
  return descriptor ? descriptor.value : methodOf(Object.getPrototypeOf(prototype), name);
}
