// The sources, in two ways: as the compiler sees them, and running.
import ts from 'typescript';
import { createServer } from 'vite';
import { fromRoot } from '../root.js';

const { config } = ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot(''));
const program = ts.createProgram(fileNames, options);

export const checker = program.getTypeChecker();

const sourceFile = (path) => program.getSourceFile(fromRoot(path));

export const isOurs = (node) => fileNames.includes(node.getSourceFile().fileName);

/** A file's exported symbols by name, with re-exports followed. */
export function exportsOf(path) {
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(sourceFile(path)));
  const follow = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return new Map(symbols.map((symbol) => [symbol.name, follow(symbol)]));
}

/** The elements that a file exports, in that order: each tag with the symbol of its class. */
export function tagsOf(path) {
  const map = checker.resolveName('HTMLElementTagNameMap', undefined, ts.SymbolFlags.Type, false);
  const members = map.declarations.filter(isOurs).flatMap((each) => [...each.members]);
  const tags = new Map(
    members.map((member) => [checker.getTypeAtLocation(member.type).symbol, member.name.text]),
  );
  const classes = [...exportsOf(path).values()].filter((symbol) => tags.has(symbol));
  return classes.map((symbol) => [tags.get(symbol), symbol]);
}

export const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

export function docOf(symbol) {
  return oneLine(ts.displayPartsToString(symbol.getDocumentationComment(checker)));
}

/** The text of each `@name` tag on a symbol. */
export function docTags(symbol, name) {
  const tags = symbol.getJsDocTags(checker).filter((tag) => tag.name === name);
  return tags.map((tag) => oneLine(ts.displayPartsToString(tag.text)));
}

/** Runs the files and gives their exports by path. They share the modules that they import. */
export async function run(paths) {
  const server = await createServer({
    root: fromRoot(''),
    configFile: false,
    logLevel: 'error',
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const modules = {};
    for (const path of paths) modules[path] = await server.ssrLoadModule(`/${path}`);
    return modules;
  } finally {
    await server.close();
  }
}
