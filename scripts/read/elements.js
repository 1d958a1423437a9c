// Everything that can be said about one custom element.
import { membersOf } from './members.js';
import { joinTypes } from './options.js';
import { docOf, docTags } from './source.js';

/** `@slot name - Meaning.`, where the name may be missing. */
function namedTags(symbol, tag) {
  return docTags(symbol, tag).map((text) => {
    const [, name, description] = /^(\S*?) ?- (.*)$/.exec(text);
    return { name, description };
  });
}

function optionsOf(Element, optionTables, cameraRows) {
  return Object.entries(Element[Symbol.for('camera-viewport.table')])
    .filter(([, row]) => optionTables.has(row))
    .map(([name, row]) =>
      row === cameraRows[name]
        ? optionTables.describeByMode(name)
        : optionTables.describe(name, row),
    )
    .map((option) => ({ ...option, type: joinTypes(option.types) }));
}

/** An element with no table has a documented property behind each attribute. */
function linkAttributes(tag, Element, options, fields) {
  for (const attribute of Element.observedAttributes ?? []) {
    if (options.some((option) => option.attribute === attribute)) continue;
    const name = attribute.replace(/-./g, (dash) => dash[1].toUpperCase());
    const field = fields.find((each) => each.name === name);
    if (!field) throw new Error(`<${tag}> observes ${attribute}, but has no property ${name}.`);
    field.attribute = attribute;
  }
}

/** Any element with options reports a bad value. Others name their events with `@fires`. */
function eventsOfChild(symbol, options, events) {
  const badValue = { name: 'camera-error', description: 'A bad value.' };
  return [...(options.length ? [badValue] : []), ...namedTags(symbol, 'fires')].map((event) => ({
    ...events.find(({ name }) => name === event.name),
    ...event,
  }));
}

export function describeElement({ tag, symbol, Element }, { optionTables, cameraRows, events }) {
  const options = optionsOf(Element, optionTables, cameraRows);
  const { fields, methods } = membersOf(symbol);
  linkAttributes(tag, Element, options, fields);
  // A callback or a scene is null until it is given. The package's tests check each default.
  for (const field of fields) {
    if (!field.readonly && field.type.includes('| null')) field.default ??= 'null';
  }
  return {
    tag,
    className: symbol.name,
    description: docOf(symbol),
    options,
    fields,
    methods,
    events: tag === 'camera-viewport' ? events : eventsOfChild(symbol, options, events),
    slots: namedTags(symbol, 'slot'),
    parts: namedTags(symbol, 'csspart'),
    cssProperties: namedTags(symbol, 'cssprop'),
  };
}
