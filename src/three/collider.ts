import { type Intersection, type Mesh, type Object3D, Raycaster, type SkinnedMesh } from 'three';
import type { Collider } from '../index.js';

/** The options of `colliderOf`. */
export interface ColliderOptions {
  /**
   * Objects to skip along with their descendants, such as the player's avatar. You may change the
   * array later.
   */
  ignore?: readonly Object3D[];
}

function checked(name: string, object: Object3D): Object3D {
  if (object?.isObject3D) return object;
  throw new TypeError(`colliderOf: ${name} is ${String(object)}, not a three.js Object3D.`);
}

/**
 * Whether an object is a mesh. Fat lines (`LineSegments2`) are meshes to three.js, but they aren't
 * solid, and raycasting them needs a camera.
 */
function isSolid(object: Object3D): object is Mesh {
  return 'isMesh' in object && !('isLineSegments2' in object);
}

function isDrawn({ object, face }: Intersection): boolean {
  const { material } = object as Mesh;
  return (Array.isArray(material) ? material[face?.materialIndex ?? 0] : material).visible;
}

/** three.js updates world matrices when it draws, but the camera steps before that. */
function updateMatrix(node: Object3D): void {
  node.matrixWorldNeedsUpdate = true;
  node.updateWorldMatrix(false, false);
  // The renderer still has to pass the change on to the children that no ray visits.
  node.matrixWorldNeedsUpdate = true;
}

function updateAncestors({ parent }: Object3D): void {
  if (!parent) return;
  updateAncestors(parent);
  updateMatrix(parent);
}

function hitsOf(mesh: Mesh, raycaster: Raycaster): Intersection[] {
  const { skeleton, boundingSphere } = mesh as Partial<SkinnedMesh>;
  for (const bone of skeleton?.bones ?? []) {
    updateAncestors(bone);
    updateMatrix(bone);
  }
  // Only this method also updates a skinned mesh's bind matrix.
  if (skeleton) mesh.updateMatrixWorld();
  const hits: Intersection[] = [];
  mesh.raycast(raycaster, hits);
  // A skinned or an instanced mesh keeps the bounds that a ray computes, and is culled by them.
  if (boundingSphere === null) Object.assign(mesh, { boundingSphere });
  return hits;
}

/**
 * Returns a function for `collider` or `pickCollider` that casts rays at the visible meshes of an
 * object and its descendants. Each ray sees the meshes as they are at that moment.
 */
export function colliderOf(object: Object3D, { ignore = [] }: ColliderOptions = {}): Collider {
  checked('the object', object);
  if (!Array.isArray(ignore)) throw new TypeError('colliderOf: ignore is not an array of objects.');
  for (const each of ignore) checked('an item of ignore', each);
  const raycaster = new Raycaster();

  /** Each hit shortens the ray, so that meshes beyond it are ruled out by their bounds. */
  function castAt(node: Object3D): boolean {
    if (!node.visible || ignore.includes(node)) return false;
    updateMatrix(node);
    let found = false;
    if (isSolid(node)) {
      for (const hit of hitsOf(node, raycaster)) {
        if (hit.distance > raycaster.far || !isDrawn(hit)) continue;
        raycaster.far = hit.distance;
        found = true;
      }
    }
    for (const child of node.children) found = castAt(child) || found;
    return found;
  }

  return ({ origin, direction }, maxDistance = Infinity) => {
    raycaster.ray.origin.fromArray(origin);
    raycaster.ray.direction.fromArray(direction);
    raycaster.far = maxDistance;
    updateAncestors(object);
    return castAt(object) ? raycaster.far : null;
  };
}
