import { define } from './elements/base/define.js';
import { CameraAxes } from './widgets/camera-axes.js';
import { CameraButtons } from './widgets/camera-buttons.js';
import { CameraScrollbars } from './widgets/camera-scrollbars.js';

export { CameraAxes, CameraButtons, CameraScrollbars };
export type { WidgetLabels } from './options/widgets.js';

define('camera-axes', CameraAxes);
define('camera-buttons', CameraButtons);
define('camera-scrollbars', CameraScrollbars);

declare global {
  interface HTMLElementTagNameMap {
    'camera-axes': CameraAxes;
    'camera-buttons': CameraButtons;
    'camera-scrollbars': CameraScrollbars;
  }
}
