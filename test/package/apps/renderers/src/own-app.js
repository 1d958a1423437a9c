// A three.js app with its own renderer and effects. The address says which controls it has, and
// whether it renders in a loop or on `change`.
import 'camera-viewport';
import { ViewportControls } from 'camera-viewport/three';
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js';
import { ColorifyShader } from 'three/addons/shaders/ColorifyShader.js';

const query = new URLSearchParams(location.search);
const hasOrbitControls = query.get('controls') === 'OrbitControls';
const viewport = document.querySelector('camera-viewport');
const canvas = document.querySelector('canvas');
if (hasOrbitControls) viewport.replaceWith(canvas);

const renderer = new THREE.WebGLRenderer({ canvas });
renderer.setSize(400, 300);
const camera = new THREE.PerspectiveCamera(50, 400 / 300, 4, 9);
camera.position.set(3, 2, 5);

// Both clipping planes cut the floor.
const floor = new THREE.Mesh(new THREE.PlaneGeometry(40, 40), new THREE.MeshBasicMaterial());
floor.rotation.x = -Math.PI / 2;
const knot = new THREE.Mesh(new THREE.TorusKnotGeometry(0.6, 0.2), new THREE.MeshNormalMaterial());
knot.position.set(-0.5, 1.2, 0);
const scene = new THREE.Scene().add(floor, knot);

// The effect turns the white floor red.
const tint = new ShaderPass(ColorifyShader);
tint.uniforms.color.value.set('red');
const composer = new EffectComposer(renderer);
composer.addPass(new RenderPass(scene, camera));
composer.addPass(tint);

const controls = hasOrbitControls
  ? new OrbitControls(camera, canvas)
  : new ViewportControls(camera, viewport);
controls.target.set(0, 0.5, 0);
controls.update();

const render = () => composer.render();
if (query.get('renders') === 'change') {
  controls.addEventListener('change', render);
  render();
} else {
  renderer.setAnimationLoop(() => {
    controls.update();
    render();
  });
}

window.app = { camera, controls };
