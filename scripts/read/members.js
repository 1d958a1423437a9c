// The public fields and methods of classes and interfaces, and the signatures of functions.
import ts from 'typescript';
import { checker, docOf, docTags, isOurs, oneLine } from './source.js';

/** The browser and Lit call these; a page doesn't. */
const LIFE_CYCLE = /Callback$/;

/** A type as it is written, unless that only points elsewhere. */
export function typeOf(node) {
  if (node.type && !ts.isIndexedAccessTypeNode(node.type)) return oneLine(node.type.getText());
  const type = checker.getTypeAtLocation(node.type ?? node);
  const { NoTruncation, UseSingleQuotesForStringLiteralType } = ts.TypeFormatFlags;
  return checker.typeToString(type, undefined, NoTruncation | UseSingleQuotesForStringLiteralType);
}

export function describeFunction(symbol, node = symbol.valueDeclaration) {
  const returned = checker.getSignatureFromDeclaration(node).getReturnType();
  return {
    name: symbol.name,
    description: docOf(symbol),
    parameters: node.parameters.map((parameter) => ({
      name: parameter.name.getText(),
      type: typeOf(parameter),
      optional: !!(parameter.questionToken ?? parameter.initializer),
      default: parameter.initializer?.getText(),
    })),
    returns: node.type ? typeOf(node) : checker.typeToString(returned),
  };
}

function describeField(symbol, node) {
  const isReadonly = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Readonly;
  const lacksSetter = ts.isGetAccessor(node) && !symbol.declarations.some(ts.isSetAccessor);
  return {
    name: symbol.name,
    description: docOf(symbol),
    type: typeOf(node),
    optional: !!node.questionToken,
    readonly: !!isReadonly || lacksSetter,
    default: docTags(symbol, 'default')[0] ?? node.initializer?.getText(),
  };
}

function isPublic(node) {
  const hidden = ts.ModifierFlags.NonPublicAccessibilityModifier;
  return (
    isOurs(node) &&
    (ts.isClassDeclaration(node.parent) || ts.isInterfaceDeclaration(node.parent)) &&
    !node.getSourceFile().fileName.endsWith('/generated/properties.ts') &&
    !ts.isPrivateIdentifier(node.name) &&
    !LIFE_CYCLE.test(node.name.getText()) &&
    !(ts.getCombinedModifierFlags(node) & hidden) &&
    !ts.isInternalDeclaration(node)
  );
}

/** Inherited members count, and the generated properties don't. `owner` names who declares each. */
export function membersOf(typeSymbol) {
  const members = { fields: [], methods: [] };
  for (const symbol of checker.getDeclaredTypeOfSymbol(typeSymbol).getProperties()) {
    const [node] = symbol.declarations;
    if (!isPublic(node)) continue;
    const owner = node.parent.name.text;
    if (symbol.flags & ts.SymbolFlags.Method) {
      members.methods.push({ ...describeFunction(symbol, node), owner });
    } else {
      members.fields.push({ ...describeField(symbol, node), owner });
    }
  }
  return members;
}
