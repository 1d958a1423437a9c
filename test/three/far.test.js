// three and its addons with a viewport that has no far plane.
import { expect } from '@open-wc/testing';
import * as THREE from 'three';
import { CSM } from 'three/addons/csm/CSM.js';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutlinePass } from 'three/addons/postprocessing/OutlinePass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { CLEAR, picture, RED } from '../support/draw.js';
import { near } from '../support/near.js';
import {
  at,
  difference,
  expectSame,
  EYE,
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

function outlined(hiddenColor) {
  const selected = square(3, 'gray');
  let composer, outline;
  return {
    scene: sceneOf(selected, square(2, 'black', [2, 0, 1])),
    renderScene(renderer, scene, camera) {
      if (!composer) {
        composer = new EffectComposer(renderer);
        outline = new OutlinePass(new THREE.Vector2(WIDTH, HEIGHT), scene, camera, [selected]);
        outline.visibleEdgeColor.set('lime');
        outline.hiddenEdgeColor.set(hiddenColor);
        for (const pass of [new RenderPass(scene, camera), outline]) composer.addPass(pass);
      }
      composer.render();
    },
  };
}

function cascaded(castShadow) {
  const material = new THREE.MeshLambertMaterial();
  const floor = new THREE.Mesh(new THREE.PlaneGeometry(9, 9).rotateX(-Math.PI / 2), material);
  const box = at(new THREE.Mesh(new THREE.BoxGeometry(2, 2, 2), material), 0, 1, 0);
  floor.receiveShadow = true;
  box.castShadow = castShadow;
  let csm;
  return {
    scene: sceneOf(floor, box),
    configure: (renderer) => (renderer.shadowMap.enabled = true),
    renderScene(renderer, parent, camera) {
      if (!csm) {
        csm = new CSM({ camera, parent, maxFar: 30, cascades: 2, shadowMapSize: 256 });
        csm.setupMaterial(material);
      }
      camera.updateMatrixWorld();
      csm.update();
      renderer.render(parent, camera);
    },
  };
}

forEachDepth('with no far plane', (depth) => {
  it('shows a plane at any distance', async () => {
    const { viewport, layer } = await mountThree(depth, {});
    for (const distance of [1e9, 1e14]) {
      layer.scene = sceneOf(square(distance / 4, 'red', [0, 0, -distance]));
      expect(picture(viewport).at(80, 60)).to.eql(RED);
    }
  });

  for (const projection of ['perspective', 'orthographic']) {
    it(`outlines visible and hidden edges each in their colour, in ${projection}`, async () => {
      const camera = plainCamera(projection);
      const isPerspective = projection === 'perspective';
      if (isPerspective) Object.assign(camera, { near: 0.01, far: 1e3 }).updateProjectionMatrix();
      const expected = plainPicture(outlined('red'), camera);
      expect(difference(expected, plainPicture(outlined('lime'), camera))).to.be.within(1e-3, 0.02);
      const view = `position="${EYE.join(' ')}" samples="0" projection="${projection}"`;
      expectSame((await mountThree(`${view} ${depth}`, outlined('red'))).viewport, expected);
    });
  }

  it('casts cascaded shadows', async () => {
    const expected = plainPicture(cascaded(true), plainCamera());
    expect(difference(expected, plainPicture(cascaded(false), plainCamera()))).to.be.above(0.005);
    expectSame((await mountThree(`${VIEW} ${depth}`, cascaded(true))).viewport, expected);
  });
});

describe('the camera with no far plane', () => {
  for (const attributes of ['', 'near="1e-6"', 'near="300"', 'yaw="70" pitch="25" fov="100"']) {
    it(`unprojects its far plane to a point on the ray (${attributes})`, async () => {
      const { viewport, layer } = await mountThree(attributes, { scene: sceneOf() });
      viewport.renderFrame();
      const { origin, direction } = viewport.rayAt(WIDTH * 0.75, HEIGHT * 0.25);
      const updated = layer.camera.clone();
      updated.updateProjectionMatrix();
      for (const camera of [layer.camera, updated]) {
        const point = new THREE.Vector3(0.5, 0.5, 1).unproject(camera);
        near(
          point
            .sub(new THREE.Vector3(...origin))
            .normalize()
            .toArray(),
          direction,
        );
      }
    });
  }

  it('projects a distant point inside its depth range, as labels need', async () => {
    const { viewport, layer } = await mountThree('', { scene: sceneOf() });
    viewport.renderFrame();
    layer.camera.updateProjectionMatrix();
    expect(new THREE.Vector3(0, 0, -1e9).project(layer.camera).z).to.be.within(0.99, 1);
  });

  it('is endless in a clone, and ends where the page says', async () => {
    const scene = sceneOf(square(1e9, 'red', [0, 0, -1e9]));
    let far;
    const renderScene = (renderer, _, camera) => {
      const clone = camera.clone();
      clone.far = far ?? clone.far;
      clone.updateProjectionMatrix();
      renderer.render(scene, clone);
    };
    const { viewport } = await mountThree('', { scene, renderScene });
    expect(picture(viewport).at(80, 60)).to.eql(RED);
    far = 1e4;
    expect(picture(viewport).at(80, 60)).to.eql(CLEAR);
  });
});
