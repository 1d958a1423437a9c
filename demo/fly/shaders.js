export const SKY = `
const vec3 SUN = normalize(vec3(0.16, 0.16, -1));
vec3 haze(vec3 direction) {
  float sunward = max(dot(direction, SUN), 0.0);
  return mix(vec3(0.76, 0.68, 0.78), vec3(1, 0.8, 0.6), sunward * sunward * sunward);
}
vec3 sky(vec3 direction) {
  float height = max(direction.y, 0.0);
  float fromSun = distance(direction, SUN);
  vec3 colour = mix(vec3(0.2, 0.33, 0.62), haze(direction), exp(-height * height * 5.0 - height));
  colour += vec3(0.5, 0.34, 0.16) * exp(-fromSun * 9.0);
  return mix(vec3(1, 0.98, 0.9), colour, smoothstep(0.022, 0.026, fromSun));
}`;

const DAYLIGHT = `
${SKY}
uniform vec3 eye;
vec3 lit(vec3 colour, vec3 normal) {
  // Higher and further round than the sun that shows, so that the land is no silhouette.
  float direct = max(dot(normal, normalize(vec3(0.8, 0.5, -0.15))), 0.0);
  vec3 ambient = vec3(0.36, 0.4, 0.56) * (0.85 + 0.3 * normal.y);
  return sqrt(colour * colour * (ambient + vec3(1.05, 0.74, 0.44) * direct));
}
vec4 throughAir(vec3 colour, vec3 point) {
  float away = distance(point, eye);
  return vec4(mix(haze((point - eye) / away), colour, exp(-away / 15000.0)), 1);
}`;

export const LAND = [
  `
layout(location = 0) in vec4 corner;
uniform mat4 viewProjection;
out vec3 point;
flat out vec2 facet;
void main() {
  point = corner.xyz;
  facet = corner.yw;
  gl_Position = viewProjection * vec4(point, 1);
}`,
  `
${DAYLIGHT}
in vec3 point;
flat in vec2 facet;
out vec4 pixel;
void main() {
  vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
  float height = facet.x + (facet.y - 0.5) * 220.0;
  vec3 colour = mix(vec3(0.27, 0.5, 0.33), vec3(0.62, 0.7, 0.36), facet.y);
  float bare = max(smoothstep(0.8, 0.66, normal.y), smoothstep(280.0, 420.0, height));
  colour = mix(colour, vec3(0.5, 0.51, 0.52), bare);
  colour = mix(colour, vec3(1), step(600.0, height) * smoothstep(0.4, 0.6, normal.y));
  colour = mix(vec3(0.92, 0.82, 0.62), colour, smoothstep(4.0, 7.0, point.y));
  pixel = throughAir(lit(colour, normal), point);
}`,
];

// The rim of the fan has w = 0, so the water really does reach the horizon.
export const WATER = [
  `
layout(location = 0) in vec4 corner;
uniform mat4 viewProjection;
out vec4 place;
void main() {
  place = corner;
  gl_Position = viewProjection * corner;
}`,
  `
${DAYLIGHT}
in vec4 place;
out vec4 pixel;
void main() {
  vec3 point = place.xyz / max(place.w, 1e-9);
  vec3 look = normalize(point - eye);
  vec2 wave = sin(point.zx * vec2(0.21, 0.08) + 2.5 * sin(point.xz * vec2(0.023, 0.051)));
  wave *= 0.014 * exp(-distance(point, eye) / 1100.0);
  vec3 mirrored = sky(reflect(look, normalize(vec3(wave.y, 1, wave.x))));
  vec3 colour = mix(vec3(0.08, 0.33, 0.45), mirrored, 0.1 + 0.8 * pow(1.0 - abs(look.y), 4.0));
  pixel = throughAir(colour, point);
}`,
];

export const PROPS = [
  `
${DAYLIGHT}
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
uniform mat4 viewProjection;
flat out vec4 shade;
void main() {
  shade = throughAir(lit(colour * 1.15, normal), position);
  gl_Position = viewProjection * vec4(position, 1);
}`,
  `
flat in vec4 shade;
out vec4 pixel;
void main() { pixel = shade; }`,
];
