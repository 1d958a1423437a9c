import ts from 'typescript';

const ENTRIES = ['src/index.ts', 'src/core.ts'];

const SMALL = 'etnrisoaclufdhpmgvbywkxzjq';
const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The core is bundled alone too, so a use there counts for more. */
const weightOf = (node) => (/\/(cameras|options)\//.test(node.getSourceFile().fileName) ? 3 : 1);

const isOurs = (node) => !node.getSourceFile().fileName.includes('node_modules');

function walk(node, visit) {
  visit(node);
  node.forEachChild((child) => walk(child, visit));
}

const isHidden = (declaration) =>
  ts.getJSDocTags(declaration).some(({ tagName }) => tagName.text === 'internal');

/** Adds the name of every property that can be reached from a public type. */
function addPublicNames(checker, type, names, seen) {
  if (!type || seen.has(type)) return;
  seen.add(type);
  const add = (inner) => addPublicNames(checker, inner, names, seen);
  if (type.isUnionOrIntersection()) return type.types.forEach(add);
  if (!(type.flags & ts.TypeFlags.Object)) return;
  if (type.objectFlags & ts.ObjectFlags.Reference) checker.getTypeArguments(type).forEach(add);
  for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
    if (!signature.declaration || !isOurs(signature.declaration)) continue;
    for (const parameter of signature.parameters) add(checker.getTypeOfSymbol(parameter));
    add(signature.getReturnType());
  }
  for (const property of type.getProperties()) {
    const declarations = property.declarations ?? [];
    if (declarations.some(isHidden) || property.name.startsWith('#')) continue;
    if (declarations.length && !declarations.some(isOurs)) continue;
    names.add(property.name);
    add(checker.getTypeOfSymbol(property));
  }
}

/**
 * The names of class and interface members that nothing outside the bundle can know: they are not
 * public, not looked up by text, not a key of a look-up table, and not also the platform's.
 * The tag `@platform` marks a member that the browser knows by name. Each name maps to its short
 * one, the same in every file, and the names used most get the shortest.
 */
function shortNames() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(
    ENTRIES,
    ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
  );
  const checker = program.getTypeChecker();
  const members = new Map();
  const kept = new Set();
  const uses = new Map();

  const seen = new Set();
  const exportsOf = (entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
  for (const exported of ENTRIES.flatMap(exportsOf)) {
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    addPublicNames(checker, checker.getDeclaredTypeOfSymbol(symbol), kept, seen);
  }

  /** Whether a type has this property, declared by us alone as a member. */
  const isMember = (type, name) => {
    const parts = type?.isUnion() ? type.types : type ? [type] : [];
    const declarations = parts.flatMap(
      (part) => checker.getApparentType(part).getProperty(name)?.declarations ?? [],
    );
    return declarations.length > 0 && declarations.every(isOurs);
  };

  const visit = (node) => {
    const { parent } = node;
    if (ts.isStringLiteralLike(node)) {
      const isTested = parent.operatorToken?.kind === ts.SyntaxKind.InKeyword;
      if (isTested || ts.isElementAccessExpression(parent)) kept.add(node.text);
    }
    if (!ts.isIdentifier(node)) return;
    const name = node.text;
    let owner;
    if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
      owner = checker.getTypeAtLocation(parent.expression);
    } else if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) {
      if ((parent.propertyName ?? parent.name) !== node) return;
      owner = checker.getTypeAtLocation(parent.parent);
    } else if (parent.name !== node) {
      return;
    } else if (ts.isObjectLiteralExpression(parent.parent)) {
      owner = checker.getContextualType(parent.parent);
      // A literal that is its own context declares nothing.
      if (owner?.getProperty(name)?.declarations?.includes(parent)) owner = undefined;
    } else {
      const isParameterProperty = ts.isParameterPropertyDeclaration(parent, parent.parent);
      if (ts.isClassElement(parent) || ts.isTypeElement(parent) || isParameterProperty) {
        const tags = [...ts.getJSDocTags(parent), ...ts.getJSDocTags(parent.parent)];
        if (tags.some(({ tagName }) => tagName.text === 'platform')) kept.add(name);
        members.set(name, members.get(name) || isHidden(parent));
      }
      return;
    }
    if (!isMember(owner, name)) kept.add(name);
    uses.set(name, (uses.get(name) ?? 0) + weightOf(node));
  };
  for (const file of program.getSourceFiles()) if (isOurs(file)) walk(file, visit);

  // Subclasses and frameworks put members of their own on public objects, but not in capitals.
  const forExposed = words(CAPITALS, CAPITALS, kept);
  const forOthers = words(SMALL, SMALL + CAPITALS, kept);
  return new Map(
    [...members.keys()]
      .filter((name) => !kept.has(name))
      .sort((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0))
      .map((name) => [name, (members.get(name) ? forExposed : forOthers).next().value]),
  );
}

/** Words of one letter, then of two, without those that are taken. */
function* words(firsts, seconds, taken) {
  const pairs = [...seconds].flatMap((second) => [...firsts].map((first) => first + second));
  yield* [...firsts, ...pairs].filter((word) => !taken.has(word));
  throw new Error('There are more internal names than words of two letters.');
}

/** Terser's options for renaming just the internal properties. */
export function mangling() {
  const names = shortNames();
  const props = Object.fromEntries([...names].map(([name, short]) => [`$${name}`, short]));
  const regex = new RegExp(`^(${[...names.keys()].join('|')})$`);
  return {
    mangle: { properties: { builtins: true, regex } },
    nameCache: { props: { props } },
  };
}
