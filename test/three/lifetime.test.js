import { expect } from '@open-wc/testing';
import * as THREE from 'three';
import { needs } from '../support/engine.js';
import { collectGarbage } from '../support/input.js';
import { afterTest, frames, until } from '../support/viewport.js';
import { SCENES } from './scenes.js';
import { expectSame, mountThree, plainCamera, plainPicture, VIEW } from './support.js';

const shadowy = () => SCENES["a directional light's shadow"](true);
const once = (target, type) =>
  new Promise((done) => target.addEventListener(type, done, { once: true }));

let reference;
before(() => (reference = plainPicture(shadowy(), plainCamera())));

describe('a new context', () => {
  it('gets a new, configured renderer after a loss', async () => {
    const { viewport, layer } = await mountThree(VIEW, shadowy());
    expectSame(viewport, reference);
    const first = layer.renderer;
    const { canvas } = viewport.gl;
    const extension = viewport.gl.getExtension('WEBGL_lose_context');
    extension.loseContext();
    await until(() => layer.renderer === null);
    await frames();
    const restored = once(canvas, 'webglcontextrestored');
    extension.restoreContext();
    await restored;
    expectSame(viewport, reference);
    expect(layer.renderer === first).to.equal(false);

    // The first renderer hears of this too, and must not touch the restored context.
    layer.scene.traverse((object) => object.material?.dispose());
    expectSame(viewport, reference);
  });

  it('draws the same through changes of depth', async () => {
    const { viewport } = await mountThree(VIEW, shadowy());
    for (viewport.depth of ['reversed', 'standard', 'reversed']) expectSame(viewport, reference);
  });

  it('draws the same in another viewport', async () => {
    const { viewport, layer } = await mountThree(VIEW, shadowy());
    expectSame(viewport, reference);
    const other = (await mountThree(`${VIEW} depth="standard"`, {})).viewport;
    other.append(layer);
    expectSame(other, reference);
  });
});

/** The GL objects that are created from now on and not yet deleted. */
function watchObjects() {
  const { prototype } = WebGL2RenderingContext;
  const alive = new Set();
  for (const name of Object.keys(prototype).filter((key) => /^(create|delete)/.test(key))) {
    const original = prototype[name];
    afterTest(() => (prototype[name] = original));
    prototype[name] = function (argument) {
      const result = original.call(this, argument);
      if (name.startsWith('create')) alive.add(result);
      else alive.delete(argument);
      return result;
    };
  }
  return alive;
}

describe('removal', () => {
  it('deletes every GL object that three made, and leaves the scene usable', async () => {
    const { viewport, layer } = await mountThree(VIEW, {});
    layer.remove();
    viewport.renderFrame();
    const alive = watchObjects();
    const { scene, configure } = shadowy();
    const extras = SCENES.transmission(true).scene;
    extras.add(new THREE.InstancedMesh(new THREE.BoxGeometry(), new THREE.MeshBasicMaterial(), 2));
    viewport.append(Object.assign(layer, { scene: scene.add(extras), configure }));
    viewport.renderFrame();
    expect(alive.size).to.be.above(20);

    layer.remove();
    viewport.renderFrame();
    expect([...alive].map(String)).to.eql([]);
    expect(layer.renderer).to.equal(null);

    scene.remove(extras);
    viewport.append(layer);
    expectSame(viewport, reference);
  });

  it('lets the elements be collected while the scene lives on', async function () {
    needs(this, 'gc');
    const properties = shadowy();
    const references = await (async () => {
      const { viewport, layer } = await mountThree(VIEW, properties);
      expectSame(viewport, reference);
      viewport.remove();
      return [new WeakRef(viewport), new WeakRef(layer)];
    })();
    await frames(3);
    await collectGarbage();
    expect(references.map((each) => each.deref()?.localName)).to.eql([undefined, undefined]);
    expect(properties.scene.children).to.have.length(4);
  });
});
