import type { Mode } from '../options/words.js';
import type { AnyCamera } from './any-camera.js';
import type { ModeDefinition } from './definition.js';

/** The modes that the page has imported so far. */
export type Modes = Partial<Record<Mode, ModeDefinition<AnyCamera>>>;

export const missingMode = (mode: Mode): string =>
  `The mode "${mode}"${mode === 'orbit' ? ', which is the default,' : ''} has not been imported. ` +
  `Add import 'camera-viewport/modes/${mode}', or load camera-viewport.min.js.`;
