import { vec3 } from 'gl-matrix';
import { createMesh, createProgram, disposer, enableBlending } from '../shared/gl.js';
import { faceNormal } from '../shared/model.js';

/** The cosine of the gentlest fold that gets a line. */
const CREASE = 0.85;

function creasesOf({ triangles }) {
  const normals = new Map();
  const lines = [];
  for (const triangle of triangles) {
    const normal = faceNormal(triangle);
    triangle.forEach((from, corner) => {
      const ends = [from, triangle[(corner + 1) % 3]];
      const key = ends
        .map((end) => end.map((part) => Math.round(part * 100)))
        .sort()
        .join();
      if (!normals.has(key)) normals.set(key, normal);
      else if (vec3.dot(normals.get(key), normal) < CREASE) lines.push(...ends.flat());
    });
  }
  return lines;
}

/** Outlines the sharp edges of a model, as a drawing does. */
export function createEdges(gl, model) {
  const mesh = createMesh(gl, model.parts.flatMap(creasesOf), [3]);
  const program = createProgram(
    gl,
    `layout(location = 0) in vec4 position;
    uniform mat4 viewProjection;
    void main() { gl_Position = viewProjection * position; }`,
    `out vec4 pixel;
    void main() { pixel = vec4(0.03, 0.04, 0.08, 0.75); }`,
  );
  return {
    draw(frame) {
      enableBlending(gl);
      program.use({ viewProjection: frame.viewProjectionMatrix });
      mesh.draw(gl.LINES);
    },
    dispose: disposer(mesh, program),
  };
}
