// Reads the cameras that `poseFrom` takes.
import { mat4, quat, vec3 } from 'gl-matrix';
import { RADIANS } from '../math/scalar.js';
import type { Numbers, Vec3 } from '../math/types.js';
import { along, createMat4 } from '../math/vectors.js';
import { camera3dOptions } from '../options/camera-3d.js';
import { type Kind, parse, refuse } from '../options/kind.js';
import { number, positive, tuple, vec3 as point } from '../options/numbers.js';
import { show } from '../options/text.js';

/** The members of a three.js camera that `poseFrom` reads. */
interface ThreeCamera {
  isCamera: true;
  matrixWorld: { elements: Numbers };
  updateWorldMatrix(parents: boolean, children: boolean): void;
  zoom?: number;
  fov?: number;
  left?: number;
  right?: number;
  top?: number;
  bottom?: number;
}

/**
 * A three.js camera, or a camera in glTF's convention: it looks down −z with y up, a matrix goes from
 * camera to world and is column-major, and `fov` is vertical and in degrees.
 */
export type PoseSource =
  | ThreeCamera
  | { position: Iterable<number>; quaternion: Iterable<number>; fov?: number }
  | { matrix: Iterable<number> | { elements: Numbers }; fov?: number };

/** Where another camera is, and its lens if it names one. */
export interface OtherCamera {
  eye: Vec3;
  right: Vec3;
  back: Vec3;
  /** The tangent of half the vertical field of view, in perspective. */
  spread?: number;
  /** Half the height of an orthographic view. */
  halfHeight?: number;
}

/** Axes that span less than this share of a cube's volume lie in one plane. */
const FLATTEST = 1e-6;

const numbers = (count: number, accepts: string): Kind<number[]> =>
  tuple<number[]>(accepts, ...Array<Kind<number>>(count).fill(number));

const rotation: Kind<quat> = {
  accepts: '4 numbers, x y z w, not all 0',
  read(value, name) {
    const parts = numbers(4, '').read(value, name);
    const length = Math.hypot(...parts) || refuse(RangeError);
    return parts.map((part) => part / length) as quat;
  },
};

/** Drops any scale from a matrix. */
const placement: Kind<OtherCamera> = {
  accepts: '16 numbers, column by column, that place and turn a camera',
  read(value, name) {
    const parts = numbers(16, '').read(Object(value).elements ?? value, name);
    const [x, y, z, eye] = [0, 4, 8, 12].map((at) => parts.slice(at, at + 3) as Vec3);
    for (const axis of [x, y, z]) vec3.normalize(axis, axis);
    const volume = vec3.dot(vec3.cross([0, 0, 0], x, y), z);
    if (Math.abs(volume) < FLATTEST) refuse(RangeError, 'It is singular.');
    if (volume < 0) refuse(RangeError, 'It is mirrored.');
    if (parts[3] || parts[7] || parts[11]) refuse(RangeError, 'Its bottom row is not 0 0 0 1.');
    return { eye, right: x, back: z };
  },
};

function spreadOf(fov: unknown): number {
  return Math.tan((parse('source.fov', camera3dOptions.fov, fov) * RADIANS) / 2);
}

function readThreeCamera(camera: ThreeCamera): OtherCamera {
  camera.updateWorldMatrix(true, false);
  const other = parse('source.matrixWorld', placement, camera.matrixWorld.elements);
  const zoom = parse('source.zoom', positive, camera.zoom ?? 1);
  if (camera.fov !== undefined) return { ...other, spread: spreadOf(camera.fov) / zoom };
  if (camera.top === undefined) return other;

  const [left, right, top, bottom] = (['left', 'right', 'top', 'bottom'] as const).map((side) =>
    parse(`source.${side}`, number, camera[side]),
  );
  if (top <= bottom || right <= left) refuse(RangeError, 'source: its view is empty or mirrored.');
  const up = vec3.cross([0, 0, 0], other.back, other.right) as Vec3;
  const eye = along(along(other.eye, other.right, (left + right) / 2), up, (top + bottom) / 2);
  return { ...other, eye, halfHeight: (top - bottom) / 2 / zoom };
}

export function readSource(source: PoseSource): OtherCamera {
  const { isCamera, matrix, position, quaternion, fov } = Object(source) as Record<string, unknown>;
  if (isCamera) return readThreeCamera(source as ThreeCamera);
  const lens = fov == null ? {} : { spread: spreadOf(fov) };
  if (matrix != null) return { ...parse('source.matrix', placement, matrix), ...lens };
  if (position == null && quaternion == null) {
    refuse(
      TypeError,
      `source: ${show(source)} is not a three.js camera, { position, quaternion } or { matrix }.`,
    );
  }
  const turn = parse('source.quaternion', rotation, quaternion);
  const place = parse('source.position', point, position);
  return {
    ...placement.read(mat4.fromRotationTranslation(createMat4(), turn, place), ''),
    ...lens,
  };
}
