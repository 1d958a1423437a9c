// src/generated/properties.ts: the types of the accessors that the tables put on the elements.
import { docComment, NOTICE, paragraphs } from './wording.js';

const HOMES = {
  '../math/poses.js': ['Pose'],
  '../options/camera.js': ['Constrain'],
  '../math/types.js': ['Box', 'Rect', 'Sides', 'Vec2', 'Vec3', 'Zone'],
  '../options/collision.js': ['Collider'],
  '../options/follow.js': ['Subject'],
  '../options/length.js': ['Length'],
  '../options/scene.js': ['Sphere'],
  '../options/table.js': ['Writable'],
  '../options/viewport.js': ['ViewportReference'],
  '../options/widgets.js': ['WidgetLabels'],
  '../options/words.js': ['Mode'],
};

function accessors(option) {
  const { name, type } = option;
  return `${docComment(paragraphs(option))}
    get ${name}(): ${type};
    set ${name}(value: Assignable<${type.replace(/ \| null$/, '')}>);`;
}

function declare(heading, options) {
  return `export interface ${heading} {\n${options.map(accessors).join('\n')}\n}`;
}

export function properties({ elements }) {
  // Elements with the same options share the interface of the first.
  const namesOf = ({ options }) => `${options.map(({ name }) => name)}`;
  const withTables = elements.filter(
    (element) =>
      element.options.length &&
      element === elements.find((each) => namesOf(each) === namesOf(element)),
  );
  const isCamera = (option) => !!option.byMode;
  const interfaces = withTables.map(({ className, options }) => {
    const base = options.some(isCamera) ? ' extends CameraProperties' : '';
    const own = options.filter((option) => !isCamera(option));
    return declare(`${className.replace(/^Camera(?=\D)/, '')}Properties${base}`, own);
  });
  const imports = Object.entries(HOMES).map(
    ([path, names]) => `import type { ${names.join(', ')} } from '${path}';`,
  );
  return [
    `// ${NOTICE}\n${imports.join('\n')}`,
    '/** A value or its text. `null` and `undefined` restore the default. */\n' +
      'export type Assignable<Value> = Writable<Value> | null | undefined;',
    declare('CameraProperties', withTables[0].options.filter(isCamera)),
    ...interfaces,
  ].join('\n\n');
}
