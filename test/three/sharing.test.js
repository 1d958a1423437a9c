import { expect } from '@open-wc/testing';
import * as THREE from 'three';
import { BLUE, CLEAR, drawRects, GREEN, picture, RED } from '../support/draw.js';
import { near } from '../support/near.js';
import { frames, mountStill } from '../support/viewport.js';
import { at, forEachDepth, HEIGHT, LAYER, mountThree, sceneOf, square, WIDTH } from './support.js';

const RAW = '<camera-layer></camera-layer>';
const TANGENT = Math.tan(Math.PI / 8);

function castAt(layer, x, y) {
  const raycaster = new THREE.Raycaster();
  const place = new THREE.Vector2((2 * x) / WIDTH - 1, 1 - (2 * y) / HEIGHT);
  raycaster.setFromCamera(place, layer.camera);
  return raycaster.intersectObject(layer.scene)[0]?.point.toArray();
}

for (const projection of ['perspective', 'orthographic']) {
  forEachDepth(`with the viewport in ${projection}`, (depth) => {
    const attributes = `${depth} projection="${projection}"`;
    const nested = () => ({
      scene: sceneOf(square(2, 'lime', [0, 0, 2]), square(6, 'red', [0, 0, -1])),
    });
    /** Pixels, and the points of the nested squares that the default camera shows there. */
    const HITS = [
      [88, 56, 2],
      [108, 80, -1],
    ].map(([x, y, z]) => {
      const unit = ((projection === 'perspective' ? 10 - z : 10) * TANGENT) / 60;
      return { pixel: [x, y], point: [(x - 80) * unit, (60 - y) * unit, z] };
    });

    it('hides, and is hidden by, raw layers before and after it', async () => {
      const scene = sceneOf(square(4, 'lime'));
      const { viewport } = await mountThree(attributes, { scene }, RAW + LAYER + RAW);
      const [before, , after] = viewport.children;
      const strips = (y, color) => [
        { rect: [-4, y, 4, 1], z: 0.1, color },
        { rect: [0, y, 4, 1], z: -0.1, color },
      ];
      drawRects(before, strips(0.5, RED));
      drawRects(after, strips(-1.5, BLUE));
      for (let frame = 0; frame < 2; frame++) {
        const shown = picture(viewport);
        const row = (y) => [65, 95, 125].map((x) => shown.at(x, y));
        expect(row(45)).to.eql([RED, GREEN, RED]);
        expect(row(75)).to.eql([BLUE, GREEN, BLUE]);
      }
      expect(viewport.gl.getError()).to.equal(0);
    });

    it("lets three's Raycaster find what is drawn", async () => {
      const { viewport, layer } = await mountThree(attributes, nested());
      viewport.renderFrame();
      for (const { pixel, point } of HITS) near(castAt(layer, ...pixel), point);
      expect(castAt(layer, 155, 60)).to.equal(undefined);
    });

    if (depth) return;

    it("picks three's surfaces", async () => {
      const { viewport } = await mountThree(attributes, nested());
      viewport.renderFrame();
      for (const { pixel, point } of HITS) near(viewport.pickAt(...pixel).point, point, 2e-3);
      expect(viewport.pickAt(155, 60).point).to.equal(null);
      expect(picture(viewport).at(80, 60)).to.eql(GREEN);
    });

    it("hides a marker behind three's surfaces", async () => {
      const markers = [3, 0].map(
        (z) => `<camera-marker occlude position="0 0 ${z}">x</camera-marker>`,
      );
      const { viewport } = await mountThree(attributes, nested(), LAYER + markers.join(''));
      viewport.renderFrame();
      const shown = [...viewport.querySelectorAll('camera-marker')];
      expect(shown.map((marker) => getComputedStyle(marker).visibility)).to.eql([
        'visible',
        'hidden',
      ]);
    });
  });
}

forEachDepth('in 2D', (depth) => {
  const flat = () => ({
    scene: sceneOf(square(20, 'lime', [130, 70, 5]), square(40, 'red', [130, 70, 0])),
  });

  it('draws front faces with y down, and a greater z on top', async () => {
    const { viewport } = await mountThree(`${depth} mode="2d" position="100 50"`, flat());
    const { at, count } = picture(viewport);
    expect([at(110, 80), at(125, 95), at(110, 40)]).to.eql([GREEN, RED, CLEAR]);
    expect([count(GREEN), count(RED)]).to.eql([400, 1200]);
  });

  it('turns and zooms, and so does the Raycaster', async () => {
    const view = 'mode="2d" position="130 50" zoom="2" rotation="90"';
    const { viewport, layer } = await mountThree(`${depth} ${view}`, flat());
    expect(picture(viewport).at(120, 60)).to.eql(GREEN);
    near(castAt(layer, 120, 56), [132, 70, 5]);
  });

  it('goes back to 3D', async () => {
    const scene = sceneOf(square(2, 'red'), square(2, 'lime', [0, 0, 1], { side: THREE.BackSide }));
    const { viewport } = await mountThree(`${depth} mode="2d"`, { scene });
    expect(picture(viewport).at(80, 60)).to.eql(RED);
    viewport.mode = 'orbit';
    expect(picture(viewport).at(80, 60)).to.eql(RED);
  });
});

describe('the camera', () => {
  it("has the viewport's pose and lens", async () => {
    const view = 'target="1 2 3" radius="5" yaw="90" fov="60" near="0.5" far="80"';
    const { viewport, layer } = await mountThree(view, { scene: sceneOf() });
    viewport.renderFrame();
    const { position, fov, aspect, far } = layer.camera;
    near(position.toArray(), [6, 2, 3]);
    near(layer.camera.getWorldDirection(new THREE.Vector3()).toArray(), [-1, 0, 0]);
    near([fov, aspect, layer.camera.near, far], [60, 4 / 3, 0.5, 80]);
  });

  it('lets a Raycaster find what shows from behind an orthographic eye', async () => {
    const scene = sceneOf(square(2, 'red', [0, 0, 50]));
    const { viewport, layer } = await mountThree('projection="orthographic"', { scene });
    expect(picture(viewport).at(80, 60)).to.eql(RED);
    near(castAt(layer, 80, 60), [0, 0, 50]);
  });

  it('keeps its layers through a switch of projection', async () => {
    const scene = sceneOf(square(2, 'red'));
    scene.children[0].layers.set(3);
    const { viewport, layer } = await mountThree('', { scene });
    expect(picture(viewport).at(80, 60)).to.eql(CLEAR);
    layer.camera.layers.enable(3);
    viewport.projection = 'orthographic';
    expect(picture(viewport).at(80, 60)).to.eql(RED);
  });
});

describe('the state of the context', () => {
  it('is left with ordinary uploads and winding for the next layer', async () => {
    const map = new THREE.CanvasTexture(document.createElement('canvas'));
    const scene = sceneOf(square(2, 'red', [0, 0, 0], { map, side: THREE.BackSide }));
    const { viewport } = await mountThree('', { scene }, LAYER + RAW);
    let found;
    viewport.lastElementChild.draw = ({ gl }) =>
      (found = [gl.UNPACK_FLIP_Y_WEBGL, gl.FRONT_FACE].map((name) => gl.getParameter(name)));
    viewport.renderFrame();
    expect(found).to.eql([false, viewport.gl.CCW]);
  });

  it('uploads textures whatever the layer before has left', async () => {
    const map = new THREE.DataTexture(new Uint8Array([...GREEN, ...GREEN]), 1, 2);
    const scene = sceneOf(square(2, 'white', [0, 0, 0], { map }));
    const { viewport } = await mountThree('', { scene }, RAW + LAYER);
    viewport.firstElementChild.draw = ({ gl }) => {
      gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, gl.createBuffer());
      gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 5);
    };
    map.needsUpdate = true;
    expect([picture(viewport).at(80, 60), viewport.gl.getError()]).to.eql([GREEN, 0]);
  });

  it('is shared by two three.js layers', async () => {
    const scene = sceneOf(square(2, 'lime', [0, 0, 1]));
    const { viewport } = await mountThree('', { scene }, LAYER + LAYER);
    viewport.lastElementChild.scene = sceneOf(square(6, 'red'));
    const shown = picture(viewport);
    expect([shown.at(80, 60), shown.at(110, 60)]).to.eql([GREEN, RED]);
  });
});

forEachDepth('in a shared context', (depth) => {
  it('draws each viewport at its own size, and resizes no canvas', async () => {
    const viewports = [];
    do viewports.push(await mountStill(depth, RAW, 300, 200));
    while (viewports.at(-1).gl.canvas === viewports.at(-1).canvas);
    const large = viewports.at(-1);
    const scene = sceneOf(at(square(2, 'red'), 2, 2, 0));
    const configure = (renderer) => renderer.setSize(11, 7);
    const sharers = [
      await mountThree(depth, { scene, configure }),
      await mountThree(depth, { scene }),
    ];
    await frames();
    // The square's centre is 2 units right and up, and 60 pixels are 10 · tan(22.5°) units.
    const offset = (2 * 60) / (10 * TANGENT);
    for (const { viewport } of [...sharers, ...sharers]) {
      expect(viewport.gl === large.gl).to.equal(true);
      const shown = picture(viewport);
      expect([shown.width, shown.height]).to.eql([WIDTH, HEIGHT]);
      expect([shown.at(80 + offset, 60 - offset), shown.at(80, 60)]).to.eql([RED, CLEAR]);
      near(shown.count(RED), offset ** 2, 2 * offset);
    }
    expect([large.gl.canvas.width, large.gl.canvas.height]).to.eql([300, 200]);
  });
});
