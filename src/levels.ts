export { loadLevel } from './levels/load.js';
export { readLevel } from './levels/read.js';
export type { Level, LevelOptions } from './levels/types.js';
