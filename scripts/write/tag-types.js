// dist/frameworks/tags.d.ts: what a template may set on each tag, for the frameworks' types to build on.
import { docComment, NOTICE, propertiesOf } from './wording.js';

const PREAMBLE = `// ${NOTICE}
import type { Assignable } from '../generated/properties.js';
import type {} from '../index.js';

/** Looked up late, so that only a program that imports three's layer needs three's types. */
export type ElementOf<Tag> = Tag extends keyof HTMLElementTagNameMap
  ? HTMLElementTagNameMap[Tag]
  : HTMLElement;

type Field<Tag, Name> = Name extends keyof ElementOf<Tag> ? ElementOf<Tag>[Name] | undefined : never;
type Option<Tag, Name> = Assignable<Field<Tag, Name>>;`;

function line(tag, key, { name, isOption, attribute, paragraphs }) {
  const type = `${isOption || attribute ? 'Option' : 'Field'}<'${tag}', '${name}'>`;
  return `${docComment(paragraphs)}\n'${key}'?: ${type};`;
}

/** Declares `<name>Properties`, and `<name>Attributes`, which adds the dashed spellings. */
function declare(name, tag, settable, base) {
  const dashed = settable.filter(({ attribute }) => attribute?.includes('-'));
  return `interface ${name}Properties ${base ? `extends ${base}Properties` : ''} {
      ${settable.map((each) => line(tag, each.name, each)).join('\n')}
    }

    interface ${name}Attributes extends ${name}Properties ${base ? `, ${base}Attributes` : ''} {
      ${dashed.map((each) => line(tag, each.attribute, each)).join('\n')}
    }`;
}

function byTag(name, comment, elements) {
  const lines = elements.map(
    ({ tag, className, description }) =>
      `${docComment([description])}\n'${tag}': ${className}${name};`,
  );
  return `/** ${comment} */\nexport interface Tag${name} {\n${lines.join('\n')}\n}`;
}

export function tagTypes({ elements }) {
  const settableOf = (element) => propertiesOf(element).filter(({ readonly }) => !readonly);
  const isCamera = (property) => !!property.byMode;
  const [viewport] = elements;
  return [
    PREAMBLE,
    declare('Camera', viewport.tag, settableOf(viewport).filter(isCamera)),
    ...elements.map((element) => {
      const settable = settableOf(element);
      const own = settable.filter((property) => !isCamera(property));
      return declare(element.className, element.tag, own, settable.some(isCamera) && 'Camera');
    }),
    byTag('Properties', 'The properties of each tag, as in `minZoom`.', elements),
    byTag(
      'Attributes',
      'The properties of each tag and its attributes, as in `min-zoom`.',
      elements,
    ),
    // Without this, a declaration file exports everything in it.
    'export {};',
  ].join('\n\n');
}
