// The public API as plain data, from which each generated file is written.
import { readdirSync } from 'node:fs';
import ts from 'typescript';
import { fromRoot } from '../root.js';
import { describeElement } from './elements.js';
import { describeFunction, membersOf, typeOf } from './members.js';
import { OptionTables } from './options.js';
import { checker, docOf, exportsOf, run, tagsOf } from './source.js';

const ELEMENT_ENTRIES = ['index', 'helpers', 'widgets', 'three'];
const MODE_TABLES = 'src/options/modes.ts';
const REGISTRY = 'src/elements/base/registry.ts';

const pathOf = (entry) => `src/${entry}.ts`;

function exported(entries, kind) {
  const symbols = entries.flatMap((entry) => [...exportsOf(pathOf(entry)).values()]);
  return [...new Set(symbols)].filter((symbol) => symbol.flags & kind);
}

function describeType(symbol) {
  const [node] = symbol.declarations;
  // Another name for an interface is described by that interface's members.
  const isAlias =
    ts.isTypeAliasDeclaration(node) &&
    !checker.getDeclaredTypeOfSymbol(symbol).isClassOrInterface();
  const shape = isAlias ? { alias: typeOf(node) } : membersOf(symbol);
  return { name: symbol.name, description: docOf(symbol), ...shape };
}

export async function readApi() {
  const optionFiles = readdirSync(fromRoot('src/options')).map((file) => `src/options/${file}`);
  const modules = await run([...optionFiles.sort(), REGISTRY, ...ELEMENT_ENTRIES.map(pathOf)]);
  const { MODE_OPTIONS, cameraSetOptions } = modules[MODE_TABLES];
  const modes = Object.entries(MODE_OPTIONS).map(([mode, options]) => {
    return { mode, options, bindings: modules[REGISTRY].registry.modes[mode].bindings };
  });
  const optionTables = new OptionTables(modules, modes);
  const events = membersOf(exportsOf(pathOf('index')).get('CameraViewportEventMap')).fields;
  const shared = { optionTables, cameraRows: cameraSetOptions, events };

  const elements = ELEMENT_ENTRIES.flatMap((entry) =>
    tagsOf(pathOf(entry)).map(([tag, symbol]) => {
      const Element = modules[pathOf(entry)][symbol.name];
      return { entry, ...describeElement({ tag, symbol, Element }, shared) };
    }),
  );

  const { Class, Function, Interface, TypeAlias } = ts.SymbolFlags;
  const functionsOf = (entry) => exported([entry], Function).map((each) => describeFunction(each));
  return {
    elements,
    events,
    inputOptionNames: Object.keys(optionTables.tables.inputOptions),
    cameras: exported(['core'], Class).map(describeType),
    controls: describeType(exportsOf(pathOf('three')).get('ViewportControls')),
    functions: {
      core: functionsOf('core'),
      levels: functionsOf('levels'),
      three: functionsOf('three'),
    },
    types: exported([...ELEMENT_ENTRIES, 'core', 'levels'], Interface | TypeAlias)
      .filter((symbol) => !(symbol.flags & Class))
      .map(describeType),
  };
}
