import { SUNLIGHT } from '../shared/shadow-map.js';

export const SKY = `
vec3 sky(vec3 direction) {
  return mix(vec3(0.22, 0.5, 0.88), vec3(0.86, 0.93, 0.96), exp(-4.0 * max(direction.y, 0.0)));
}`;

export const VERTEX = `
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in float isStone;
uniform mat4 viewProjection, placement;
centroid out vec3 point;
flat out vec3 facing;
flat out vec4 paint;
void main() {
  point = (placement * vec4(position, 1)).xyz;
  facing = mat3(placement) * normal;
  paint = vec4(colour * colour, isStone);
  gl_Position = viewProjection * vec4(point, 1);
}`;

export const FRAGMENT = `
${SUNLIGHT}
uniform vec3 sun, feet;
uniform float glow;
centroid in vec3 point;
flat in vec3 facing;
flat in vec4 paint;
out vec4 pixel;

// The shade of staggered blocks, whose joints fade before they would shimmer.
float masonry() {
  vec2 place = facing.y > 0.5 ? point.xz + 0.4 : vec2(point.x + point.z, point.y * 2.0 + 0.1);
  vec2 blur = fwidth(place);
  place.x += 0.5 * floor(place.y);
  vec2 joint = smoothstep(0.48 - blur, vec2(0.5), abs(fract(place) - 0.5)) / (1.0 + 12.0 * blur);
  float tone = fract(dot(floor(place), floor(place.yx) * 0.137 + vec2(0.31, 0.57)));
  return 1.05 - 0.16 * tone - 0.35 * max(joint.x, joint.y);
}

void main() {
  float direct = max(dot(facing, sun), 0.0) * sunlight(point, facing);
  vec3 ambient = mix(vec3(0.56, 0.42, 0.4), vec3(0.42, 0.44, 0.7), facing.y * 0.5 + 0.5);
  vec3 light = ambient * (1.0 + 0.15 * facing.x) + vec3(0.8, 0.68, 0.36) * direct;
  // The shadow map holds only what stands still, so the hero has a soft spot under it.
  float spot = (1.0 - smoothstep(0.2, 0.55, distance(point.xz, feet.xz)));
  light *= 1.0 - 0.5 * spot * step(point.y, feet.y + 0.05);
  pixel = vec4(sqrt(paint.rgb * mix(1.0, masonry(), paint.a) * (light + glow)), 1);
}`;
