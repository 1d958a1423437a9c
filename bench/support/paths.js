import { fromRoot } from '../../scripts/root.js';

export { fromRoot };
export const fromBench = (...parts) => fromRoot('bench', ...parts);
