// Shaders that read the projection, or set a depth of their own.
import { expect } from '@open-wc/testing';
import * as THREE from 'three';
import { Line2 } from 'three/addons/lines/Line2.js';
import { LineGeometry } from 'three/addons/lines/LineGeometry.js';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { Sky } from 'three/addons/objects/Sky.js';
import { GREEN, picture, RED } from '../support/draw.js';
import { needs } from '../support/engine.js';
import { near } from '../support/near.js';
import {
  at,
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

function fatLine(from, to, options) {
  const geometry = new LineGeometry().setPositions([...from, ...to]);
  const material = new LineMaterial({ color: 'lime', linewidth: 4, ...options });
  return new Line2(geometry, material).computeLineDistances();
}

const PROJECT = 'gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1);';
const PAINT = 'gl_FragColor = vec4(0, 1, 0, 1);';

/** A green square whose shaders have these bodies. */
function shaded(side, z, { vertex = PROJECT, fragment = PAINT, declarations = '', ...options }) {
  const material = new THREE.ShaderMaterial({
    vertexShader: `${declarations} void main() { ${vertex} }`,
    fragmentShader: `uniform mat4 projectionMatrix; ${declarations} void main() { ${fragment} }`,
    ...options,
  });
  return at(new THREE.Mesh(new THREE.PlaneGeometry(side, side), material), 0, 0, z);
}

const BEHIND_THE_EYE = [4, 3, 20];

/** Each is drawn with a red square, which it must hide or be hidden by. */
const GREEN_THINGS = {
  'a fat line that ends behind the eye': () => fatLine([0, -1, -3], BEHIND_THE_EYE),
  'a fat line that starts behind the eye': () => fatLine(BEHIND_THE_EYE, [0, -1, -3]),
  'a fat line in world units': () =>
    fatLine([0, -1, -3], BEHIND_THE_EYE, { worldUnits: true, linewidth: 0.3 }),
  'a dashed fat line': () => fatLine([0, -1, -3], BEHIND_THE_EYE, { dashed: true }),
  'a shader that puts itself on the far plane': () =>
    shaded(6, 1, { vertex: `${PROJECT} gl_Position.z = gl_Position.w;` }),
  'a shader that pulls itself forward': () =>
    shaded(2, -0.1, { vertex: `${PROJECT} gl_Position.z -= 0.01 * gl_Position.w;` }),
  'a shader that adds to its projection': () =>
    shaded(2, -0.1, {
      vertex: PROJECT.replace(';', ' - vec4(0, 0, 0.015, 0);'),
    }),
  'a backdrop that takes no projection': () =>
    shaded(2, 0, { vertex: 'gl_Position = vec4(position.xy, 0.999, 1);' }),
  "a shader that writes its fragments' depth": () =>
    shaded(2, -1, {
      declarations: 'varying vec4 seen;',
      vertex: `seen = modelViewMatrix * vec4(position, 1); ${PROJECT}`,
      fragment: `// gl_FragDepth = that of a point 2 units nearer
        ${PAINT}
        vec4 clip = projectionMatrix * (seen + vec4(0, 0, 2, 0));
        gl_FragDepth = clip.z / clip.w * 0.5 + 0.5;`,
    }),
  'a raw shader in the old language'() {
    const material = new THREE.RawShaderMaterial({
      vertexShader: `uniform mat4 projectionMatrix, modelViewMatrix; attribute vec3 position;
        void main() { ${PROJECT} }`,
      fragmentShader: `void main() { ${PAINT} }`,
    });
    return at(new THREE.Mesh(new THREE.PlaneGeometry(6, 6), material), 0, 0, -1);
  },
};

const references = new Map();
function plainOnce(key, draw) {
  if (!references.has(key)) references.set(key, draw());
  return references.get(key);
}

forEachDepth('shaders as in a plain renderer', (depth) => {
  for (const projection of ['perspective', 'orthographic']) {
    for (const [name, create] of Object.entries(GREEN_THINGS)) {
      it(`draws ${name} in ${projection}`, async () => {
        const properties = () => ({ scene: sceneOf(square(3, 'red'), create()) });
        const expected = plainOnce(name + projection, () =>
          plainPicture(properties(), plainCamera(projection)),
        );
        expect(Math.min(expected.count(GREEN), expected.count(RED))).to.be.above(50);
        const attributes = `${VIEW} ${depth} projection="${projection}"`;
        expectSame((await mountThree(attributes, properties())).viewport, expected);
      });
    }
  }

  it('draws a fat line that passes the default camera', async () => {
    const properties = () => ({ scene: sceneOf(fatLine([0, -1, 0], [1, -1, 20])) });
    const camera = at(new THREE.PerspectiveCamera(45, WIDTH / HEIGHT, 0.01, 1e4), 0, 0, 10);
    const expected = plainPicture(properties(), camera);
    expect(expected.count(GREEN)).to.be.above(150);
    expectSame((await mountThree(`${depth} samples="0"`, properties())).viewport, expected);
  });

  it('shows the depth that a fragment reads, and a sky behind all else', async () => {
    const properties = () => {
      const sky = new Sky();
      sky.scale.setScalar(1000);
      sky.material.uniforms.sunPosition.value.set(0, 1, -2);
      const fragment = 'gl_FragColor = vec4(gl_FragCoord.z, 0, 0, 1);';
      return { scene: sceneOf(shaded(3, 0, { fragment }), square(900, 'lime', [0, 0, -900]), sky) };
    };
    const { viewport } = await mountThree(`${VIEW} ${depth}`, properties());
    expectSame(
      viewport,
      plainOnce('sky', () => plainPicture(properties(), plainCamera())),
    );
  });

  for (const worldUnits of [false, true]) {
    it(`draws a fat line in 2D (worldUnits: ${worldUnits})`, async () => {
      // With y up and the line turned over, a plain renderer shows the same.
      const line = (down) => fatLine([-50, -20 * down, 0], [60, 31 * down, 0], { worldUnits });
      const camera = at(new THREE.OrthographicCamera(-80, 80, 60, -60, 0, 2e3), 0, 0, 1e3);
      const expected = plainPicture({ scene: sceneOf(line(-1)) }, camera);
      expect(expected.count(GREEN)).to.be.above(400);
      const attributes = `${depth} mode="2d" samples="0"`;
      expectSame((await mountThree(attributes, { scene: sceneOf(line(1)) })).viewport, expected);
    });
  }

  it('draws a background picture in 2D', async () => {
    const background = new THREE.DataTexture(new Uint8Array(GREEN), 1, 1);
    background.needsUpdate = true;
    const scene = Object.assign(sceneOf(square(20, 'red')), { background });
    const { count } = picture((await mountThree(`${depth} mode="2d"`, { scene })).viewport);
    expect([count(RED), count(GREEN)]).to.eql([400, WIDTH * HEIGHT - 400]);
  });
});

describe("the precision of a page's own shader", () => {
  for (const [name, vertex] of Object.entries({
    'in one statement': PROJECT,
    'by way of a variable': `${PROJECT.replace('gl_Position', 'vec4 clip')} gl_Position = clip;`,
  })) {
    it(`is that of reversed depth where it projects ${name}`, async function () {
      needs(this, 'mesa', 'clip-control');
      const front = shaded(2e5, -1e5, { vertex });
      const scene = sceneOf(front, square(2e5, 'red', [0, 0, -1e5 - 0.1]));
      const { viewport } = await mountThree('mode="fly" position="0 0 0"', { scene });
      for (front.renderOrder of [-1, 1]) {
        expect(picture(viewport).count(GREEN)).to.equal(WIDTH * HEIGHT);
      }
    });
  }

  it("holds for vertices far from their model's origin", async function () {
    needs(this, 'clip-control');
    const mesh = shaded(4, -5000, {});
    mesh.geometry.translate(0, 0, 5000);
    const { viewport } = await mountThree('', { scene: sceneOf(mesh) });
    viewport.renderFrame();
    near(viewport.pickAt(80, 60).point, [0, 0, 0], 2e-3);
  });
});
