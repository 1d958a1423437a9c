import { registerMode } from '../../elements/base/registry.js';
import { chase } from '../../modes/chase.js';
import '../viewport.js';

export { CameraViewport } from '../viewport.js';

registerMode(chase);
