// Builds the package's JavaScript. vite.config.ts describes each of these modes.
import { build } from 'vite';

for (const mode of [
  'modules',
  'worker',
  'camera-viewport',
  'camera-viewport-2d',
  'helpers',
  'widgets',
]) {
  await build({ mode });
}
