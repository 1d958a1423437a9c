import { registerMode } from '../../elements/base/registry.js';
import { orbit } from '../../modes/orbit.js';
import '../viewport.js';

export { CameraViewport } from '../viewport.js';

registerMode(orbit);
