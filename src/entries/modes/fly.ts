import { registerMode } from '../../elements/base/registry.js';
import { fly } from '../../modes/fly.js';
import '../viewport.js';

export { CameraViewport } from '../viewport.js';

registerMode(fly);
