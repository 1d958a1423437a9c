// The three.js layer under `inset` and `layers-from`.
import { expect } from '@open-wc/testing';
import * as THREE from 'three';
import { BLUE, CLEAR, picture, RED } from '../support/draw.js';
import { near } from '../support/near.js';
import { afterTest, click, frames, place } from '../support/viewport.js';
import {
  at,
  expectSame,
  forEachDepth,
  HEIGHT,
  LAYER,
  mountThree,
  plainCamera,
  plainPicture,
  sceneOf,
  square,
  VIEW,
  WIDTH,
} from './support.js';

const MIDDLE = [WIDTH / 2, HEIGHT / 2];

forEachDepth('<camera-three-layer> with an inset', (depth) => {
  for (const projection of ['perspective', 'orthographic']) {
    it(`shows what a plain camera with a view offset does (${projection})`, async () => {
      const scene = sceneOf(square(2, 'red'), square(1, 'blue', [-1, 1, 2]));
      const attributes = `${VIEW} ${depth} projection="${projection}" inset="0 0 20 60"`;
      const { viewport } = await mountThree(attributes, { scene });
      const camera = plainCamera(projection);
      camera.setViewOffset(WIDTH, HEIGHT, -30, 10, WIDTH, HEIGHT);
      expectSame(viewport, plainPicture({ scene }, camera));
      expect(picture(viewport).at(110, 50)).to.eql(RED);
      if (!depth) near(viewport.pickAt(110, 50).point, [0, 0, 0], 0.1);
    });
  }
});

/** Counts what WebGL is given to keep, during the present test. */
function countUploads() {
  const { prototype } = WebGL2RenderingContext;
  const uploads = { count: 0 };
  for (const name of ['bufferData', 'texImage2D', 'texSubImage2D', 'linkProgram']) {
    const original = prototype[name];
    prototype[name] = function (...values) {
      uploads.count++;
      return original.apply(this, values);
    };
    afterTest(() => (prototype[name] = original));
  }
  return uploads;
}

describe('<camera-three-layer> under layers-from', () => {
  const view = (attributes, children = '') =>
    `<camera-viewport style="width:${WIDTH}px;height:${HEIGHT}px;float:left" smoothing="0"
      ${attributes}>${children}</camera-viewport>`;

  /** The source looks at a red square from +z, and the other view at a blue one from +x. */
  async function mountViews(frameloop = 'never') {
    const markup =
      view(`id="source" frameloop="${frameloop}"`, LAYER) +
      view(`layers-from="source" frameloop="${frameloop}" yaw="90" projection="orthographic"`);
    const [source, side] = place(markup).children;
    const layer = source.firstElementChild;
    await frames(4);
    const map = new THREE.DataTexture(new Uint8Array(RED), 1, 1);
    map.needsUpdate = true;
    const blue = at(square(1, 'blue'), 2, 0, 0).rotateY(Math.PI / 2);
    layer.scene = sceneOf(square(1, 'white', [0, 0, 1], { map }), blue);
    return { source, side, layer };
  }

  it('shows each view its own picture', async () => {
    const { source, side } = await mountViews();
    for (let round = 0; round < 2; round++) {
      const [front, right] = [picture(source), picture(side)];
      expect([front.at(...MIDDLE), right.at(...MIDDLE), right.at(5, 5)]).to.eql([RED, BLUE, CLEAR]);
      expect(right.count(RED)).to.equal(0);
    }
  });

  it('uploads the scene once, with one renderer', async () => {
    const { source, side, layer } = await mountViews();
    const renderers = [];
    layer.configure = (renderer) => renderers.push(renderer);
    const uploads = countUploads();
    source.renderFrame();
    expect(uploads.count).to.be.above(0);
    uploads.count = 0;
    expect(picture(side).at(...MIDDLE)).to.eql(BLUE);
    source.renderFrame();
    expect([uploads.count, renderers.length]).to.eql([0, 1]);
  });

  it("has each view's camera in renderScene, and the source's outside it", async () => {
    const { source, side, layer } = await mountViews();
    const seen = [];
    layer.renderScene = (_renderer, _scene, camera) => seen.push(camera, layer.camera);
    source.renderFrame();
    side.renderFrame();
    near(
      seen.flatMap(({ position }) => position.clone().normalize().toArray()),
      [0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0],
    );
    expect(seen.at(-1).isOrthographicCamera).to.equal(true);
    expect(layer.camera.isPerspectiveCamera).to.equal(true);
    near(layer.camera.position.toArray(), [0, 0, 10]);
  });

  it("has the source's camera in a configure that another view runs", async () => {
    const { source, side, layer } = await mountViews();
    source.renderFrame();
    let position;
    layer.configure = () => (position = layer.camera.position.toArray());
    side.renderFrame();
    near(position, [0, 0, 10]);
  });

  it("goes on, and keeps the source's camera, while the source is hidden", async () => {
    const { source, side, layer } = await mountViews('demand');
    await frames(3);
    source.style.display = 'none';
    await frames(3);
    side.jumpTo({ yaw: 0, radius: 5 });
    await frames(3);
    expect(picture(side).at(...MIDDLE)).to.eql(RED);
    expect(layer.camera.isPerspectiveCamera).to.equal(true);
    near(layer.camera.position.toArray(), [0, 0, 10]);
  });

  it('picks in each view, whichever drew last', async () => {
    const { source, side } = await mountViews();
    const points = [];
    for (const viewport of [source, side]) {
      viewport.addEventListener('pick', ({ detail }) => points.push(detail.point));
      viewport.renderFrame();
    }
    await click(...MIDDLE);
    await click(WIDTH + MIDDLE[0], MIDDLE[1]);
    near(points.flat(), [0, 0, 1, 2, 0, 0], 0.02);
  });
});
