// Joins each running row of the option tables with its type and its doc comment.
import ts from 'typescript';
import { checker, docOf, exportsOf, run } from './source.js';

const WORDS = 'src/options/words.ts';
export const MODES = (await run([WORDS]))[WORDS].MODE_NAMES;

/** These read the goal, and so not everything that their rows accept. */
const READS_AS = { zoom: ['number'], home: ['Partial<Pose>'] };

const isRow = (value) => typeof value === 'object' && value !== null && 'initial' in value;

/** A union's members in an order of our own: the compiler's shifts with unrelated edits. */
function unionMembers(type, accepts) {
  if (!type.isUnion() || type.aliasSymbol) return [printType(type)];
  const names = new Set(type.types.map(printType));
  if (names.delete('true') && names.delete('false')) names.add('boolean');
  const place = (name) => (name.startsWith("'") ? accepts.indexOf(name.slice(1, -1)) : -1);
  return [...names].sort((a, b) => place(a) - place(b) || (a < b ? -1 : 1));
}

function printType(type) {
  const { NoTruncation, UseSingleQuotesForStringLiteralType, UseAliasDefinedOutsideCurrentScope } =
    ts.TypeFormatFlags;
  const flags = UseSingleQuotesForStringLiteralType | UseAliasDefinedOutsideCurrentScope;
  return checker.typeToString(type, undefined, flags | NoTruncation);
}

export function joinTypes(members) {
  const unique = [...new Set(members)];
  return [
    ...unique.filter((member) => member !== 'null'),
    ...unique.filter((member) => member === 'null'),
  ].join(' | ');
}

export class OptionTables {
  /** The exported tables, by name. */
  tables = {};
  /** Keyed by the row itself, which stays one object however many tables it is spread into. */
  #symbols = new Map();
  #modules;
  #modes;

  constructor(modules, modes) {
    this.#modes = modes;
    this.#modules = modules;
    for (const [path, module] of Object.entries(modules)) {
      // That file only merges the others' tables.
      if (!path.startsWith('src/options/') || path.endsWith('/modes.ts')) continue;
      for (const [tableName, table] of Object.entries(module)) {
        const rows = Object.entries(table);
        if (!rows.length || !rows.every(([, row]) => isRow(row))) continue;
        this.tables[tableName] = table;
        const type = checker.getTypeOfSymbol(exportsOf(path).get(tableName));
        for (const [name, row] of rows) this.#symbols.set(row, type.getProperty(name));
      }
    }
  }

  has(row) {
    return this.#symbols.has(row);
  }

  /** An option with one meaning. */
  describe(name, row) {
    const symbol = this.#symbols.get(row);
    const description = docOf(symbol);
    if (!description) throw new Error(`The option ${name} has no doc comment.`);
    const value = checker.getTypeOfSymbol(checker.getTypeOfSymbol(symbol).getProperty('initial'));
    const { toAttribute } = this.#modules['src/options/text.ts'];
    return {
      name,
      attribute: row.propertyOnly ? null : toAttribute(name),
      types: unionMembers(value, row.accepts),
      accepts: row.accepts,
      initial: row.initial,
      description,
    };
  }

  /** An option of a viewport or a rig, as each mode that uses it sees it. */
  describeByMode(name) {
    const { rigOptions } = this.tables;
    const byMode = {};
    this.#modes.forEach(({ mode, options, bindings }) => {
      const table = name in rigOptions ? rigOptions : options;
      if (!table[name]) return;
      const option = {
        ...this.describe(name, table[name]),
        rank: Object.keys(table).indexOf(name),
      };
      const initial = bindings.defaults[name] ?? option.initial;
      byMode[mode] = { ...option, initial, types: READS_AS[name] ?? option.types };
    });
    const variants = Object.values(byMode);
    return { ...variants[0], types: variants.flatMap(({ types }) => types), byMode };
  }
}
