import { type CSSResultGroup, type CSSResultOrNative, LitElement } from 'lit';
import { OPTIONS, ROLE, type Role, TABLE } from '../elements/base/keys.js';
import { OptionWrites } from '../elements/base/option-writes.js';
import { adoptStyles } from '../elements/base/styles.js';
import { Store } from '../options/store.js';
import type { Table } from '../options/table.js';
import { widgetStyles } from './widget.styles.js';

/** Makes each row of a table a reactive property, which is checked as any element's option is. */
export function declareWidgetOptions(type: typeof Widget, table: Table): void {
  type[TABLE] = table;
  type.properties = Object.fromEntries(
    Object.entries(table).map(([name, { propertyOnly }]) => {
      Object.defineProperty(type.prototype, name, {
        configurable: true,
        get(this: Widget): unknown {
          return this[OPTIONS].current.read(name);
        },
        set(this: Widget, value: unknown): void {
          this[OPTIONS].write(name, value);
        },
      });
      return [name, { attribute: !propertyOnly }];
    }),
  );
}

/** The base of the widgets, which take options and styles by the rules of the other elements. */
export abstract class Widget extends LitElement {
  /** @internal */
  static [TABLE]: Table = {};

  static override styles: CSSResultGroup = widgetStyles;

  /** @internal A subclass's styles add to those that it inherits. */
  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
    const parent = Object.getPrototypeOf(this) as typeof LitElement;
    return super.finalizeStyles([parent.elementStyles, styles ?? []]);
  }

  /** @internal */
  readonly [ROLE]: Role = 'widget';

  /** @internal */
  readonly [OPTIONS]: OptionWrites<Store<Table>>;

  constructor() {
    super();
    const table = (this.constructor as typeof Widget)[TABLE];
    this[OPTIONS] = new OptionWrites(this, table, new Store(table));
  }

  override connectedCallback(): void {
    this.#adoptFields();
    super.connectedCallback();
    adoptStyles(this.renderRoot as ShadowRoot, (this.constructor as typeof Widget).elementStyles);
  }

  /** @internal Lit would adopt sheets that only work in the document that loaded it. */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    return this.attachShadow((this.constructor as typeof Widget).shadowRootOptions);
  }

  /**
   * A subclass's class field would hide the accessor of the option with that name. This deletes
   * each such field, and assigns its value through the accessor.
   */
  #adoptFields(): void {
    for (const name of Object.keys(this[OPTIONS].table)) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }
}
