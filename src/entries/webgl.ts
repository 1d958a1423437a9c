import { registerWebGL } from '../elements/base/registry.js';
import { WebGLSurface } from '../render/webgl/webgl-surface.js';

registerWebGL(WebGLSurface);
