// vscode.html-custom-data.json: completion and hover text in HTML files.
import { propertiesOf } from './wording.js';

const markdown = (paragraphs) => ({ kind: 'markdown', value: paragraphs.join('\n\n') });

function completions({ type, accepts = '', byMode = {} }) {
  const isOnByDefault = Object.values(byMode).some(({ initial }) => initial === true);
  // `v` is VS Code's name for an attribute that needs no value.
  if (type === 'boolean' && !isOnByDefault) return { valueSet: 'v' };
  const [, words] = /^one of (.*)/.exec(accepts) ?? /, or (\w+)$/.exec(accepts) ?? [];
  const names = type === 'boolean' ? ['true', 'false'] : words?.split(', ');
  return { values: names?.map((name) => ({ name })) };
}

export function htmlData({ elements }) {
  return {
    version: 1.1,
    tags: elements.map((element) => ({
      name: element.tag,
      description: markdown([element.description]),
      attributes: propertiesOf(element)
        .filter(({ attribute }) => attribute)
        .map((property) => ({
          name: property.attribute,
          description: markdown(property.paragraphs),
          ...completions(property),
        })),
    })),
  };
}
