import { expect } from '@open-wc/testing';
import * as THREE from 'three';
import { CLEAR, GREEN, picture, RED } from '../support/draw.js';
import { frames, mount, place, record, takeLogs, until } from '../support/viewport.js';
import { HEIGHT, LAYER, mountThree, sceneOf, square, WIDTH } from './support.js';

const redScene = () => sceneOf(square(2, 'red'));
const centre = (viewport) => picture(viewport).at(WIDTH / 2, HEIGHT / 2);

describe('<camera-three-layer>', () => {
  it('draws nothing without a scene', async () => {
    const { viewport, layer } = await mountThree('', { scene: redScene() });
    expect(centre(viewport)).to.eql(RED);
    layer.scene = undefined;
    expect([layer.scene, centre(viewport)]).to.eql([null, CLEAR]);
  });

  it('takes properties that were set before it was defined', async () => {
    const viewport = await mount('frameloop="never"', '', WIDTH, HEIGHT);
    // An element of an inert document is upgraded only when it enters the page.
    const layer = document.implementation.createHTMLDocument().createElement('camera-three-layer');
    const configure = (renderer) => renderer.setClearColor('lime');
    viewport.append(Object.assign(layer, { scene: redScene(), configure }));
    const { at } = picture(viewport);
    expect([at(80, 60), at(1, 1)]).to.eql([RED, GREEN]);
  });

  it('requests one frame for an assignment, and then rests', async () => {
    const viewport = await mount('', LAYER, WIDTH, HEIGHT);
    const layer = viewport.firstElementChild;
    const scene = redScene();
    let renders = 0;
    scene.onAfterRender = () => renders++;
    const renderScene = (renderer, ...rest) => renderer.render(...rest);
    for (const change of [{ scene }, { configure() {} }, { renderScene }]) {
      renders = 0;
      Object.assign(layer, change);
      await until(() => renders);
      await frames(4);
      expect(renders).to.equal(1);
    }
  });

  it('configures once for each function, with the size and the camera ready', async () => {
    const seen = [];
    const { viewport, layer } = await mountThree('fov="60"', { scene: redScene() });
    const note = (renderer) =>
      seen.push([renderer === layer.renderer, ...renderer.getSize(new THREE.Vector2())]);
    for (layer.configure of [note, note, (renderer) => note(renderer)]) viewport.renderFrame();
    expect(seen).to.eql(Array(2).fill([true, WIDTH, HEIGHT]));
  });

  it('leaves the drawing to renderScene', async () => {
    const calls = [];
    const renderScene = (...parameters) => calls.push(parameters);
    const { viewport, layer } = await mountThree('', { scene: redScene(), renderScene });
    expect(centre(viewport)).to.eql(CLEAR);
    expect(calls).to.have.length(1);
    expect(calls[0]).to.have.ordered.members([layer.renderer, layer.scene, layer.camera]);
  });

  it('has a camera but no renderer before its first frame, and neither can be set', () => {
    const layer = place(LAYER).firstElementChild;
    expect([layer.camera.isCamera, layer.renderer]).to.eql([true, null]);
    expect(['camera', 'renderer'].map((name) => Reflect.set(layer, name, 1))).to.eql([
      false,
      false,
    ]);
  });

  for (const [option, value, ...words] of [
    ['scene', 'model.glb', '"model.glb"', 'three.js Scene'],
    ['scene', { scene: {} }, 'object', 'three.js Scene'],
    ['configure', 5, '5', 'function'],
    ['renderScene', true, 'true', 'function'],
  ]) {
    it(`reports ${JSON.stringify(value)} as ${option}, and keeps the last good value`, async () => {
      const { viewport, layer } = await mountThree('', { scene: redScene() });
      const errors = record(viewport, 'camera-error');
      const good = layer[option];
      layer[option] = value;
      await frames();
      expect(errors.map((error) => error.option)).to.eql([option]);
      for (const word of ['<camera-three-layer>', option, ...words]) {
        expect(errors[0].message).to.include(word);
      }
      expect(takeLogs()).to.have.length(1);
      expect(layer[option] === good).to.equal(true);
      expect(centre(viewport)).to.eql(RED);
    });
  }

  it('reports a configure that throws, and draws all the same', async () => {
    const configure = () => {
      throw new Error('no such tone mapping');
    };
    const { viewport } = await mountThree('', { scene: redScene(), configure });
    const errors = record(viewport, 'camera-error');
    expect([centre(viewport), centre(viewport)]).to.eql([RED, RED]);
    expect(errors.map(({ error }) => error.message)).to.eql(['no such tone mapping']);
    expect(takeLogs()).to.have.length(1);
  });

  it('recovers from a renderScene that throws with a render target bound', async () => {
    const renderScene = (renderer) => {
      renderer.setRenderTarget(new THREE.WebGLRenderTarget());
      throw new Error('halfway');
    };
    const { viewport, layer } = await mountThree('', { scene: redScene(), renderScene });
    viewport.renderFrame();
    expect(takeLogs().join()).to.include('halfway');
    layer.renderScene = null;
    expect(centre(viewport)).to.eql(RED);
  });

  it('can be imported twice', async () => {
    const defined = customElements.get('camera-three-layer');
    await import('../../src/three.ts?again');
    expect(customElements.get('camera-three-layer')).to.equal(defined);
  });
});
