import { registerMode } from '../../elements/base/registry.js';
import { mode2d } from '../../modes/2d.js';
import '../viewport.js';

export { CameraViewport } from '../viewport.js';

registerMode(mode2d);
