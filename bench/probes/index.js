// The measuring code that runs in a page. It knows no library.
export { smallestDepthGap } from './depth-gap.js';
export { framesRequested, holdFrames, runFrames } from './frames.js';
export { pickError } from './pick-error.js';
export { easedShares, followedPaths } from './rates.js';
export { heapGrowth, timeRound, warmUp } from './workload.js';
