// custom-elements.json, in the Custom Elements Manifest format.
import { propertiesOf } from './wording.js';

function field(property) {
  return {
    kind: 'field',
    name: property.name,
    description: property.paragraphs.join('\n\n'),
    type: { text: property.type },
    default: property.default,
    attribute: property.attribute ?? undefined,
    readonly: property.readonly || undefined,
  };
}

function attribute(property) {
  return {
    name: property.attribute,
    fieldName: property.name,
    description: property.paragraphs.join('\n\n'),
    type: { text: property.type },
    default: property.attributeDefault,
  };
}

function method({ name, description, parameters, returns }) {
  return {
    kind: 'method',
    name,
    description,
    parameters: parameters.map((parameter) => ({
      ...parameter,
      type: { text: parameter.type },
      optional: parameter.optional || undefined,
    })),
    return: { type: { text: returns } },
  };
}

function declaration(element) {
  const properties = propertiesOf(element);
  return {
    kind: 'class',
    customElement: true,
    name: element.className,
    tagName: element.tag,
    description: element.description,
    attributes: properties.filter((property) => property.attribute).map(attribute),
    members: [...properties.map(field), ...element.methods.map(method)],
    events: element.events.map(({ name, description, type }) => ({
      name,
      description,
      type: { text: type },
    })),
    slots: element.slots,
    cssParts: element.parts,
    cssProperties: element.cssProperties,
  };
}

/** Each class is listed under its entry point, since no other file can be imported. */
function javascriptModule(entry, elements) {
  const path = `dist/${entry}.js`;
  return {
    kind: 'javascript-module',
    path,
    declarations: elements.map(declaration),
    exports: elements.flatMap(({ className, tag }) => {
      const reference = { name: className, module: path };
      return [
        { kind: 'js', name: className, declaration: reference },
        { kind: 'custom-element-definition', name: tag, declaration: reference },
      ];
    }),
  };
}

export function manifest({ elements }) {
  const entries = [...new Set(elements.map(({ entry }) => entry))];
  const elementsOf = (entry) => elements.filter((element) => element.entry === entry);
  return {
    schemaVersion: '2.1.0',
    modules: entries.map((entry) => javascriptModule(entry, elementsOf(entry))),
  };
}
