// docs/reference.md
import Slugger from 'github-slugger';
import { code, fieldTable, functionTable, namedTable, optionTable, table } from './tables.js';
import { NOTICE } from './wording.js';

const INTRODUCTION = `This page lists every tag, option, method, event and type. If you are new to
the package, read [Getting started](start.md) first.`;

const CONVENTIONS = `- You can set an option in three ways, which take the same values: as the
  attribute \`min-zoom\`, as the property \`minZoom\`, or with the core's \`camera.set({ minZoom })\`.
  An option that is marked "property" has no attribute. To restore the default, remove the attribute,
  or assign \`null\` or \`undefined\`. Setting a property doesn't change the attribute.
- Angles are in degrees, and their text may end in \`deg\`, \`rad\` or \`turn\`. Times are in seconds.
  Positions on screen are CSS pixels from the canvas's top left. A _length_ is a number of world units,
  or a percentage of the visible width or height.
- "From 0" means 0 or more. The items of a list are separated by spaces or commas.
- The _pose_ is where the camera is on screen, and the _goal_ is the pose that it is moving toward.
  See [Goal and pose](options.md#goal-and-pose).
- Methods and the core throw when you give them a bad value. An attribute or a property never throws:
  it keeps its last good value, and the element fires \`camera-error\`.`;

const RIG_OPTIONS =
  'It takes the [camera options](#camera-options) and the [input options](#input-options).';

/** Headings for the camera options, by the modes that share one meaning of an option. */
const MODE_GROUPS = {
  'Every mode': ['orbit', 'fly', '2d', 'follow', 'chase', 'look'],
  'Every mode but `look`': ['orbit', 'fly', '2d', 'follow', 'chase'],
  'The 3D modes': ['orbit', 'fly', 'chase', 'look'],
  '`orbit`, `fly` and `chase`': ['orbit', 'fly', 'chase'],
  '`orbit`': ['orbit'],
  '`chase`': ['chase'],
  '`look`': ['look'],
  '`2d` and `follow`': ['2d', 'follow'],
  '`2d`': ['2d'],
  '`follow`': ['follow'],
};

const isCameraOption = (option) => !!option.byMode && option.name !== 'mode';

function elementSection(element) {
  const { tag, entry, description, options } = element;
  const origin = entry === 'index' ? '' : `Import it from \`camera-viewport/${entry}\`. `;
  return [
    `### \`<${tag}>\``,
    `${origin}${description} ${options.some(isCameraOption) ? RIG_OPTIONS : ''}`.trim(),
    optionTable(options.filter((option) => !isCameraOption(option))),
    fieldTable(element.fields),
    functionTable(element.methods),
    namedTable('Slot', element.slots),
    namedTable('Part', element.parts),
    namedTable('CSS property', element.cssProperties),
  ];
}

function modeSection(options, [heading, modes]) {
  const rows = options.flatMap(({ byMode }) => {
    const variant = byMode[modes[0]];
    const isSame = (other) =>
      other.description === variant?.description && other.accepts === variant.accepts;
    const sharing = Object.keys(byMode).filter((mode) => isSame(byMode[mode]));
    return sharing.join() === modes.join() ? [variant] : [];
  });
  return [`### ${heading}`, optionTable(rows.sort((a, b) => a.rank - b.rank))];
}

function optionSections({ elements: [viewport], inputOptionNames }) {
  const options = viewport.options.filter(isCameraOption);
  const isInput = ({ name }) => inputOptionNames.includes(name);
  const cameraOptions = options.filter((option) => !isInput(option));
  const groups = Object.entries(MODE_GROUPS).flatMap((group) => modeSection(cameraOptions, group));
  const listed = groups.join();
  const missing = cameraOptions.find(
    ({ attribute, name }) => !listed.includes(`| \`${attribute ?? name}\``),
  );
  if (missing) throw new Error(`No entry of MODE_GROUPS has the modes of ${missing.name}.`);
  return [
    '## Camera options',
    'These options are for `<camera-viewport>`, `<camera-rig>` and the core cameras. If you set ' +
      "an option that the present mode doesn't use, the element keeps it for a later mode.",
    ...groups,
    '## Input options',
    'These options are for `<camera-viewport>` and `<camera-rig>`.',
    optionTable(options.filter(isInput)),
  ];
}

function eventSection({ events }) {
  const detail = (type) => code(/<(.*)>/.exec(type)[1]);
  const rows = events.map(({ name, type, description }) => [code(name), detail(type), description]);
  return [
    '## Events',
    'The viewport fires these `CustomEvent`s, which bubble and cross shadow roots. ' +
      '[Types](#types) lists the fields of each `detail`.',
    table(['Event', '`detail`', 'When'], rows),
  ];
}

function coreSection({ cameras, functions }) {
  const isCommon = ({ owner }) => owner === 'Camera';
  const isOwn = (member) => !isCommon(member) && member.name !== 'mode';
  const [first] = cameras;
  return [
    '## Core',
    '`camera-viewport/core` needs no DOM. Each constructor takes the ' +
      '[camera options](#camera-options) of its mode. Every camera has the members below. In ' +
      "their types, `Pose` is `Pose2D` or `Pose3D`, and `Values<T>` stands for the camera's options.",
    fieldTable(first.fields.filter(isCommon)),
    functionTable(first.methods.filter(isCommon)),
    ...cameras.flatMap(({ name, description, fields, methods }) => [
      `### ${code(name)}`,
      `${description} Its \`mode\` is ${code(fields.find((each) => each.name === 'mode').type)}.`,
      fieldTable(fields.filter(isOwn)),
      functionTable(methods.filter(isOwn)),
    ]),
    '### Intersections',
    functionTable(functions.core, 'Function'),
  ];
}

function interfaceBody({ description, fields, methods }) {
  return [description, fieldTable(fields, { marksReadonly: false }), functionTable(methods)];
}

function typeSection(types) {
  // An alias of a table's type says less than the options above do.
  const aliases = types.filter(({ alias }) => alias && !alias.includes('typeof'));
  const interfaces = types.filter(({ alias }) => !alias);
  return [
    '## Types',
    '`Numbers` is a plain or a typed array. `Changes<T>` is any part of `T`, as values or as text.',
    table(
      ['Type', 'Is', 'Meaning'],
      aliases.map(({ name, alias, description }) => [
        code(name),
        `\`\` ${alias.replace(/^\| /, '')} \`\``,
        description,
      ]),
    ),
    ...interfaces.flatMap((type) => [`### ${code(type.name)}`, ...interfaceBody(type)]),
  ];
}

/** A line for each section, with links to it and to its parts. */
function contents(blocks) {
  const slugger = new Slugger();
  const sections = [];
  for (const block of blocks) {
    const [, marks, title] = /^(#{2,3}) (.*)$/.exec(block) ?? [];
    if (!title) continue;
    const link = `[${title}](#${slugger.slug(title)})`;
    if (marks === '##') sections.push({ link, parts: [] });
    else sections.at(-1).parts.push(link);
  }
  return sections
    .map(({ link, parts }) => `- **${link}**${parts.length > 0 ? ': ' : ''}${parts.join(' · ')}`)
    .join('\n');
}

export function reference(api) {
  const hasOwnSection = ({ name }) => ['Frame', 'CameraViewportEventMap'].includes(name);
  const blocks = [
    '## Conventions',
    CONVENTIONS,
    '## Elements',
    ...api.elements.flatMap(elementSection),
    ...optionSections(api),
    ...eventSection(api),
    '## The frame',
    ...interfaceBody(api.types.find(({ name }) => name === 'Frame')),
    ...coreSection(api),
    '## three.js',
    'Import these from `camera-viewport/three`. See [three.js](three.md).',
    functionTable(api.functions.three, 'Function'),
    '### `ViewportControls`',
    `\`new ViewportControls(camera, viewport)\`. ${api.controls.description} It extends three's \`Controls\`, and so has \`object\` and \`enabled\`.`,
    ...interfaceBody({ ...api.controls, description: '' }),
    '## Levels',
    'Import these from `camera-viewport/levels`. See [Levels](levels.md).',
    functionTable(api.functions.levels, 'Function'),
    ...typeSection(api.types.filter((type) => !hasOwnSection(type))),
  ].filter(Boolean);
  return `${[`<!-- ${NOTICE} -->`, '# Reference', contents(blocks), INTRODUCTION, ...blocks].join('\n\n')}\n`;
}
