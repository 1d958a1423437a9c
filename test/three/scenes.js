// Each scene returns the layer's properties. Given false, it leaves out the feature that it is
// named for, so that a test can tell that the feature shows.
import * as THREE from 'three';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { Sky } from 'three/addons/objects/Sky.js';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { at, HEIGHT, sceneOf, square, WIDTH } from './support.js';

function stillLife(light = new THREE.DirectionalLight('white', 3)) {
  const matte = (color) => new THREE.MeshLambertMaterial({ color });
  const floor = new THREE.Mesh(new THREE.PlaneGeometry(7, 7), matte('#8899aa'));
  const ball = new THREE.Mesh(new THREE.SphereGeometry(1, 16, 8), matte('#cc6633'));
  floor.rotateX(-Math.PI / 2).receiveShadow = ball.castShadow = light.castShadow = true;
  light.shadow.mapSize.set(128, 128);
  const fill = new THREE.AmbientLight('white', 0.3);
  return sceneOf(at(ball, 0, 1, 0), at(floor, 0, -0.5, 0), at(light, -2, 5, 1), fill);
}

function stripes(mapping = THREE.UVMapping) {
  const texels = Array.from({ length: 64 * 32 }, (_, n) => [(n * 32) % 256, n >> 3, 128, 255]);
  const texture = new THREE.DataTexture(new Uint8Array(texels.flat()), 64, 32);
  return Object.assign(texture, { mapping, colorSpace: THREE.SRGBColorSpace, needsUpdate: true });
}

const shadowsOf = (createLight) => (on) => ({
  scene: stillLife(createLight()),
  configure: (renderer) => (renderer.shadowMap.enabled = on),
});

const backgroundOf = (create) => (on) => ({
  scene: Object.assign(stillLife(), { background: on ? create() : null }),
});

export const SCENES = {
  'sRGB colours': (on) => ({
    scene: stillLife(),
    configure: (renderer) => on || (renderer.outputColorSpace = THREE.LinearSRGBColorSpace),
  }),
  'tone mapping': (on) => ({
    scene: stillLife(),
    configure(renderer) {
      if (on) renderer.toneMapping = THREE.ACESFilmicToneMapping;
      renderer.toneMappingExposure = 1.5;
    },
  }),
  "a directional light's shadow": shadowsOf(() => new THREE.DirectionalLight('white', 3)),
  "a point light's shadow": shadowsOf(() => new THREE.PointLight('white', 60)),
  'a background colour': backgroundOf(() => new THREE.Color('#336699')),
  'a background picture': backgroundOf(stripes),
  'a background panorama': backgroundOf(() => stripes(THREE.EquirectangularReflectionMapping)),
  'a clear colour': (on) => ({
    scene: stillLife(),
    configure: (renderer) => on && renderer.setClearColor('#663399'),
  }),
  fog: (on) => ({
    scene: Object.assign(stillLife(), { fog: on ? new THREE.Fog(0, 5, 12) : null }),
  }),
  'transparent objects from back to front'(on) {
    const glass = { transparent: true, opacity: 0.6 };
    const panes = ['red', 'lime', 'blue'].map((color, n) => square(4, color, [0, 0, -n], glass));
    return { scene: sceneOf(...panes), configure: (renderer) => (renderer.sortObjects = on) };
  },
  'a polygon offset'(on) {
    const offset = { polygonOffset: on, polygonOffsetFactor: -4, polygonOffsetUnits: -4 };
    return { scene: sceneOf(square(4, 'red'), square(2, 'lime', [0, 0, -0.01], offset)) };
  },
  "a material's depth function"(on) {
    const depthFunc = on ? THREE.GreaterDepth : THREE.LessDepth;
    return { scene: sceneOf(square(3, 'red'), square(5, 'lime', [0, 0, -1], { depthFunc })) };
  },
  'points that shrink with distance'(sizeAttenuation) {
    const geometry = new THREE.BufferGeometry().setFromPoints([new THREE.Vector3(0.1, 0.1, 0)]);
    const material = new THREE.PointsMaterial({ size: 4, sizeAttenuation });
    return { scene: sceneOf(new THREE.Points(geometry, material)) };
  },
  transmission(on) {
    const glass = { transmission: on ? 1 : 0, roughness: 0, thickness: 1 };
    const lens = new THREE.Mesh(new THREE.SphereGeometry(), new THREE.MeshPhysicalMaterial(glass));
    return { scene: stillLife().add(at(lens, 1, 2, 3)) };
  },
  'a mirror'(on) {
    const options = { textureWidth: 128, textureHeight: 128, multisample: 0 };
    const mirror = at(new Reflector(new THREE.PlaneGeometry(9, 6), options), 0, 1, -1.5);
    return { scene: stillLife().add(Object.assign(mirror, { visible: on })) };
  },
  'a sky that is drawn first'(on) {
    const sky = Object.assign(new Sky(), { renderOrder: -1, visible: on });
    sky.scale.setScalar(1000);
    sky.material.uniforms.sunPosition.value.set(0, 1, -2);
    return { scene: stillLife().add(sky) };
  },
  'a render target'(on) {
    const target = new THREE.WebGLRenderTarget(64, 64);
    const monitor = sceneOf(square(5, 'white', [0, 0, 0], { map: target.texture }));
    return {
      scene: stillLife(),
      renderScene(renderer, scene, camera) {
        renderer.setRenderTarget(target);
        if (on) renderer.render(scene, camera);
        renderer.setRenderTarget(null);
        renderer.render(monitor, camera);
      },
    };
  },
  'an overlay after clearDepth'(on) {
    const overlay = sceneOf(square(4, 'lime', [0, 0, -2]));
    return {
      scene: stillLife(),
      configure: (renderer) => renderer.setClearColor('#663399'),
      renderScene(renderer, scene, camera) {
        renderer.autoClear = false;
        renderer.clear();
        renderer.render(scene, camera);
        if (on) renderer.clearDepth();
        renderer.render(overlay, camera);
      },
    };
  },
  'a copy of the screen'(on) {
    const map = new THREE.FramebufferTexture(WIDTH, HEIGHT);
    const monitor = sceneOf(square(4, 'white', [0, 1, 3], { map }));
    return {
      scene: stillLife(),
      renderScene(renderer, scene, camera) {
        renderer.render(scene, camera);
        if (on) renderer.copyFramebufferToTexture(map);
        renderer.clear();
        renderer.render(monitor, camera);
      },
    };
  },
  'an EffectComposer'(on) {
    let composer;
    return {
      scene: stillLife(),
      configure(renderer) {
        renderer.toneMapping = THREE.ReinhardToneMapping;
        composer = new EffectComposer(renderer);
        composer.addPass(new RenderPass());
        if (on) composer.addPass(new OutputPass());
      },
      renderScene(renderer, scene, camera) {
        Object.assign(composer.passes[0], { scene, camera });
        if (on) composer.render();
      },
    };
  },
};
