import { camera3dOptions } from './camera-3d.js';
import { onFoot } from './scene.js';

export const flyOptions = onFoot(camera3dOptions, (option) => option('eyeHeight') !== null);
