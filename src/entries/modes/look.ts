import { registerMode } from '../../elements/base/registry.js';
import { look } from '../../modes/look.js';
import '../viewport.js';

export { CameraViewport } from '../viewport.js';

registerMode(look);
