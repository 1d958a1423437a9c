import { define } from './elements/base/define.js';
import { CameraAxes } from './widgets/camera-axes.js';
import { CameraButtons } from './widgets/camera-buttons.js';

export { CameraAxes, CameraButtons };
export type { WidgetLabels } from './options/widgets.js';

define('camera-axes', CameraAxes);
define('camera-buttons', CameraButtons);

declare global {
  interface HTMLElementTagNameMap {
    'camera-axes': CameraAxes;
    'camera-buttons': CameraButtons;
  }
}
