/** Each demo's name in the header's menu, by its folder. The manual's header lists them too. */
export const DEMOS = {
  orbit: 'Orbit',
  fly: 'Fly',
  map: 'Map',
  platformer: 'Platformer',
  dungeon: 'Dungeon',
  courtyard: 'Courtyard',
  cad: 'CAD',
  depth: 'Depth',
  three: 'three.js',
  editor: 'Node editor',
  chart: 'Chart',
  picture: 'Picture',
  product: 'Product page',
  panorama: 'Panorama',
};
