// Reads the installed declaration files as a user's editor does.
import { join } from 'node:path';
import ts from 'typescript';

/** The names of the public members that the package itself declares, for each exported class. */
export function publicMembers(installed, entries) {
  const files = entries.map((entry) => join(installed, `dist/${entry}.d.ts`));
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const isOurs = ({ name, declarations: [node] }) =>
    !name.startsWith('#') && node.getSourceFile().fileName.includes('/camera-viewport/dist/');
  const classes = files
    .flatMap((file) =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))),
    )
    .map((symbol) =>
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    )
    .filter((symbol) => symbol.flags & ts.SymbolFlags.Class);
  const namesOf = (symbol) =>
    checker
      .getDeclaredTypeOfSymbol(symbol)
      .getProperties()
      .filter(isOurs)
      .map(({ name }) => name)
      .filter((name) => !name.endsWith('Callback'))
      .sort();
  return Object.fromEntries(classes.map((symbol) => [symbol.name, namesOf(symbol)]));
}
