// One small level in each format. Every expected value in the tests is worked out from the formats' references.

export const BOX = { x: 10, y: 20, width: 30, height: 40 };
export const BOX_RECT = [10, 20, 30, 40];

export const objectLayer = (name, objects, rest) => ({
  type: 'objectgroup',
  name,
  objects,
  ...rest,
});

/** 20 × 10 tiles of 16 × 8 pixels. */
export const tiledMap = (layers, rest) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: 20,
  height: 10,
  tilewidth: 16,
  tileheight: 8,
  layers,
  ...rest,
});

export const cameraMap = (objects, rest) => tiledMap([objectLayer('Camera', objects)], rest);

export const properties = (values) =>
  Object.entries(values).map(([name, value]) => ({ name, value }));

export const tmx = (content, attributes = '') => `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="8" ${attributes}>
${content}
</map>`;

export const entity = (identifier, fields = {}, rest) => ({
  __identifier: identifier,
  __pivot: [0, 0],
  px: [10, 20],
  width: 30,
  height: 40,
  fieldInstances: Object.entries(fields).map(([__identifier, __value]) => ({
    __identifier,
    __value,
  })),
  ...rest,
});

export const entityLayer = (entityInstances, rest) => ({
  __identifier: 'Entities',
  __type: 'Entities',
  __gridSize: 16,
  __pxTotalOffsetX: 0,
  __pxTotalOffsetY: 0,
  entityInstances,
  ...rest,
});

export const ldtkLevel = (identifier, layerInstances = [], rest) => ({
  identifier,
  worldX: 0,
  worldY: 0,
  pxWid: 320,
  pxHei: 180,
  layerInstances,
  ...rest,
});

export const ldtkProject = (levels, rest) => ({
  jsonVersion: '1.5.3',
  worldLayout: 'Free',
  levels,
  worlds: [],
  ...rest,
});

export const TILED_SAMPLE = tiledMap(
  [
    {
      type: 'group',
      name: 'Logic',
      offsetx: 100,
      offsety: -5,
      layers: [
        objectLayer(
          'Camera',
          [
            {
              id: 1,
              name: 'Café shaft',
              ...BOX,
              properties: properties({ lock: 'x', at: '25 0', zoom: 1.5 }),
            },
            { id: 2, gid: 1, ...BOX, properties: properties({ confine: false, priority: 2 }) },
          ],
          { offsetx: 1.5 },
        ),
      ],
    },
  ],
  { tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 8, objectalignment: 'center' }] },
);

export const TMX_SAMPLE =
  tmx(`<tileset firstgid="1" tilewidth="16" tileheight="8" objectalignment="center"/>
<group name="Logic" offsetx="100" offsety="-5">
 <objectgroup name="Camera" offsetx="1.5">
  <object id="1" name="Café shaft" x="10" y="20" width="30" height="40">
   <properties>
    <property name="lock" value="x"/>
    <property name="at">25
0</property>
    <property name="zoom" type="float" value="1.5"/>
   </properties>
  </object>
  <object id="2" gid="1" x="10" y="20" width="30" height="40">
   <properties>
    <property name="confine" type="bool" value="false"/>
    <property name="priority" type="int" value="2"/>
   </properties>
  </object>
 </objectgroup>
</group>`);

/** What both of the above hold. */
export const TILED_RESULT = {
  limits: [0, 0, 320, 80],
  zones: [
    { rect: [111.5, 15, 30, 40], name: 'Café shaft', lock: 'x', at: [25, 0], zoom: 1.5 },
    { rect: [96.5, -5, 30, 40], confine: false, priority: 2 },
  ],
};

export const LDTK_SAMPLE = ldtkProject([
  ldtkLevel(
    'Cave',
    [
      entityLayer(
        [
          entity(
            'CameraZone',
            { Name: 'Boss', Lock: 'Both', At: { cx: 2, cy: 1 }, Zoom: null },
            { __pivot: [0.5, 1] },
          ),
        ],
        { __pxTotalOffsetX: 4, __pxTotalOffsetY: 2 },
      ),
    ],
    { worldX: -100, worldY: 200 },
  ),
  ldtkLevel('Hill', [], { worldX: 220, worldY: 100 }),
]);

export const LDTK_RESULT = {
  limits: [-100, 100, 640, 280],
  zones: [
    { rect: [-100, 200, 320, 180], name: 'Cave', confine: true, priority: -1 },
    { rect: [-101, 182, 30, 40], name: 'Boss', lock: 'both', at: [-56, 226] },
    { rect: [220, 100, 320, 180], name: 'Hill', confine: true, priority: -1 },
  ],
};
