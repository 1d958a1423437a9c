import { show } from '../options/text.js';
import { MAX_GROUP_DEPTH } from './caps.js';
import { LevelError } from './error.js';

type Json = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** Rewrites a Tiled XML map, template or tileset in Tiled's JSON form, so one reader serves both. */
export function tmxToJson(root: Element): Json {
  switch (tagOf(root)) {
    case 'map':
      return {
        ...attributesOf(root),
        type: 'map',
        tilesets: childrenOf(root, 'tileset').map(toTileset),
        layers: layersOf(root, 0),
      };
    case 'template':
      return {
        type: 'template',
        tileset: childrenOf(root, 'tileset').map(toTileset)[0],
        object: childrenOf(root, 'object').map(toObject)[0],
      };
    case 'tileset':
      return { ...toTileset(root), type: 'tileset' };
    default:
      throw new LevelError(`The XML is not from Tiled: its root is ${show(root.localName)}.`);
  }
}

function layersOf(parent: Element, depth: number): Json[] {
  // Stop here. `TiledMap` rejects the group that is nested too deep, and names it in the error.
  if (depth > MAX_GROUP_DEPTH) return [];
  return childrenOf(parent)
    .filter((element) => LAYER_TYPES.has(tagOf(element)))
    .map((layer) => ({
      ...attributesOf(layer),
      ...imageOf(layer),
      type: LAYER_TYPES.get(tagOf(layer)),
      layers: layersOf(layer, depth + 1),
      objects: childrenOf(layer, 'object').map(toObject),
      chunks: childrenOf(layer, 'data')
        .flatMap((data) => childrenOf(data, 'chunk'))
        .map(attributesOf),
    }));
}

function toObject(element: Element): Json {
  const object: Json = { ...attributesOf(element), properties: propertiesOf(element) };
  for (const child of childrenOf(element)) {
    const tag = tagOf(child);
    if (tag === 'polygon') object.polygon = attributesOf(child).points ?? '';
    else if (tag === 'polyline') object.polyline = { points: attributesOf(child).points ?? '' };
    else if (tag === 'point' || tag === 'text') object[tag] = true;
  }
  return object;
}

function toTileset(element: Element): Json {
  return {
    ...attributesOf(element),
    tileoffset: childrenOf(element, 'tileoffset').map(attributesOf)[0],
    tiles: childrenOf(element, 'tile').map((tile) => ({
      ...attributesOf(tile),
      ...imageOf(tile),
      properties: propertiesOf(tile),
    })),
  };
}

function imageOf(owner: Element): Json {
  const image = childrenOf(owner, 'image').map(attributesOf).at(0);
  return { image: image?.source, imagewidth: image?.width, imageheight: image?.height };
}

function propertiesOf(owner: Element): Json[] {
  return childrenOf(owner, 'properties')
    .flatMap((properties) => childrenOf(properties, 'property'))
    .map((property) => {
      const { name, type, value } = attributesOf(property);
      if (type === 'class') {
        const members = propertiesOf(property).map((member) => [member.name, member.value]);
        return { name, type, value: Object.fromEntries(members) };
      }
      // No zone property accepts a list, so give it a value that is invalid, not blank.
      if (property.firstElementChild) return { name, value: {} };
      // Tiled writes text of several lines as the element's content.
      return { name, type, value: value ?? property.textContent };
    });
}

function tagOf(element: Element): string {
  return element.localName.toLowerCase();
}

function childrenOf(parent: Element, tag?: string): Element[] {
  const children: Element[] = [];
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
    if (tag === undefined || tagOf(child) === tag) children.push(child);
  }
  return children;
}

function attributesOf(element: Element): Partial<Record<string, string>> {
  return Object.fromEntries(
    element
      .getAttributeNames()
      .map((name) => [name.toLowerCase(), element.getAttribute(name) ?? '']),
  );
}
