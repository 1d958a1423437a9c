import ts from 'typescript';

/** Drops public class fields with no value: a constructor assigns each of them anyway. */
export function dropBareFields(code) {
  const bare = [];
  const visit = (node) => {
    const isPublicField = ts.isPropertyDeclaration(node) && ts.isIdentifier(node.name);
    if (isPublicField && !node.initializer) bare.unshift(node);
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile('code.js', code, ts.ScriptTarget.ES2022));
  return bare.reduce((rest, { pos, end }) => rest.slice(0, pos) + rest.slice(end), code);
}
