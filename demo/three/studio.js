// Light, reflections and a floor shadow for a model of any size.
import * as THREE from 'three';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';

const TOWARD_LIGHT = new THREE.Vector3(-0.1, 1, 0.35).normalize();

function dispose(root) {
  root.traverse((object) => {
    object.geometry?.dispose();
    object.skeleton?.dispose();
    for (const material of [object.material ?? []].flat()) {
      for (const value of Object.values(material)) if (value?.isTexture) value.dispose();
      material.dispose();
    }
  });
}

export class Studio {
  scene = new THREE.Scene();
  #model = null;
  #light = new THREE.DirectionalLight('#fff4e0', 2);
  #floor = new THREE.Mesh(
    new THREE.PlaneGeometry().rotateX(-Math.PI / 2),
    // Without depth, a click beside the model finds nothing.
    new THREE.ShadowMaterial({ opacity: 0.35, depthWrite: false }),
  );

  constructor() {
    this.#light.castShadow = this.#floor.receiveShadow = true;
    this.#light.shadow.mapSize.set(1024, 1024);
    this.#light.shadow.radius = 2.5;
    // Only the camera moves, so one shadow map serves every frame.
    this.#light.shadow.autoUpdate = false;
    this.scene.environmentIntensity = 0.9;
    this.scene.add(this.#light, this.#light.target, this.#floor);
  }

  /** Everything that lives on the GPU is made here, so that it comes back with a lost context. */
  configure = (renderer) => {
    renderer.toneMapping = THREE.NeutralToneMapping;
    renderer.shadowMap.enabled = true;
    this.#light.shadow.needsUpdate = true;
    const generator = new THREE.PMREMGenerator(renderer);
    const room = new RoomEnvironment();
    this.scene.environment = generator.fromScene(room, 0.04, 0.1, 100, { size: 128 }).texture;
    room.dispose();
    generator.dispose();
  };

  show(model, bounds) {
    if (this.#model) dispose(this.#model.removeFromParent());
    this.scene.add((this.#model = model));
    model.traverse((object) => (object.castShadow = object.receiveShadow = !!object.isMesh));

    const { center, radius } = bounds.getBoundingSphere(new THREE.Sphere());
    this.#floor.position.copy(center).setY(bounds.min.y - radius / 1000);
    this.#floor.scale.setScalar(radius * 6);
    const { position, target, shadow } = this.#light;
    position.copy(center).addScaledVector(TOWARD_LIGHT, 2 * radius);
    target.position.copy(center);
    const sides = { left: -radius, right: radius, bottom: -radius, top: radius };
    Object.assign(shadow.camera, sides, { near: radius, far: 5 * radius }).updateProjectionMatrix();
    shadow.normalBias = radius / 200;
    shadow.needsUpdate = true;
  }
}
