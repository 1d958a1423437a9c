import { expect } from '@open-wc/testing';
import { CLEAR, GREEN, picture, RED } from '../support/draw.js';
import { needs } from '../support/engine.js';
import { emulate } from '../support/input.js';
import { SCENES } from './scenes.js';
import {
  difference,
  expectSame,
  forEachDepth,
  HEIGHT,
  mountThree,
  plainCamera,
  plainPicture,
  sceneOf,
  square,
  VIEW,
  WIDTH,
} from './support.js';

const references = new Map();

/** The plain renderer's picture of a scene, checked to depend on the scene's feature. */
function reference(name, projection = 'perspective') {
  const key = `${name} ${projection}`;
  if (!references.has(key)) {
    const draw = (on) => plainPicture(SCENES[name](on), plainCamera(projection));
    references.set(key, draw(true));
    expect(difference(references.get(key), draw(false)), 'the feature shows').to.be.above(0.005);
  }
  return references.get(key);
}

forEachDepth('like a plain renderer', (depth) => {
  for (const name of Object.keys(SCENES)) {
    it(`draws ${name}`, async () => {
      const { viewport } = await mountThree(`${VIEW} ${depth}`, SCENES[name](true));
      // The second frame starts from the state that the first has left.
      expectSame(viewport, reference(name));
      expectSame(viewport, reference(name));
    });
  }

  for (const name of ["a directional light's shadow", 'transparent objects from back to front']) {
    it(`draws ${name} in orthographic`, async () => {
      const attributes = `${VIEW} ${depth} projection="orthographic"`;
      const { viewport } = await mountThree(attributes, SCENES[name](true));
      expectSame(viewport, reference(name, 'orthographic'));
    });
  }

  it('sizes points by the pixel ratio', async function () {
    needs(this, 'pixel-ratio');
    await emulate({ pixelRatio: 2 });
    const create = SCENES['points that shrink with distance'];
    const { viewport } = await mountThree(`${VIEW} ${depth}`, create(true));
    expectSame(viewport, plainPicture(create(true), plainCamera(), 2));
  });

  it('culls what is beside and behind the view, and nothing for being far', async () => {
    const far = square(1e4, 'red', [0, 0, -1e5]);
    const scene = sceneOf(far, square(1, 'lime', [50, 0, 0]), square(1, 'lime', [0, 0, 20]));
    const { viewport, layer } = await mountThree(`${depth} near="1"`, { scene });
    expect(picture(viewport).at(80, 60)).to.eql(RED);
    expect(layer.renderer.info.render.calls).to.equal(1);
  });

  it('clips at the near and far planes', async () => {
    const mesh = Object.assign(square(1, 'red'), { frustumCulled: false });
    const { viewport } = await mountThree(`${depth} near="2" far="20"`, { scene: sceneOf(mesh) });
    const colors = [8.1, 7.9, -9.9, -10.1].map((z) => {
      mesh.position.z = z;
      return picture(viewport).at(80, 60);
    });
    expect(colors).to.eql([CLEAR, RED, RED, CLEAR]);
  });
});

describe('precision', () => {
  it('tells squares 0.1 apart at 100,000 in either order', async function () {
    needs(this, 'mesa', 'clip-control');
    const front = square(2e5, 'lime', [0, 0, -1e5]);
    const scene = sceneOf(front, square(2e5, 'red', [0, 0, -1e5 - 0.1]));
    const { viewport } = await mountThree('mode="fly" position="0 0 0"', { scene });
    for (front.renderOrder of [-1, 1]) {
      expect(picture(viewport).count(GREEN)).to.equal(WIDTH * HEIGHT);
    }
  });

  it('draws the same picture 100,000,000 units from the origin', async () => {
    const draw = async (x) => {
      const scene = sceneOf(square(3, 'red', [x, 0, 0]));
      return picture((await mountThree(`target="${x} 0 0" yaw="30"`, { scene })).viewport);
    };
    const atOrigin = await draw(0);
    expect(atOrigin.at(80, 60)).to.eql(RED);
    expect(difference(await draw(1e8 + 0.5), atOrigin)).to.be.below(0.001);
  });
});
