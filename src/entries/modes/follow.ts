import { registerMode } from '../../elements/base/registry.js';
import { follow } from '../../modes/follow.js';
import '../viewport.js';

export { CameraViewport } from '../viewport.js';

registerMode(follow);
