import { allocation } from './allocation.js';
import { collisions } from './collisions.js';
import { depthCost } from './depth-cost.js';
import { elementFrame } from './element-frame.js';
import { following } from './following.js';
import { htmlLayer } from './html-layer.js';
import { idle } from './idle.js';
import { latency } from './latency.js';
import { limits } from './limits.js';
import { maths } from './maths.js';
import { paths } from './paths.js';
import { precision } from './precision.js';
import { scaling } from './scaling.js';
import { size } from './size.js';
import { steadiness } from './steadiness.js';

export const SECTIONS = {
  size,
  maths,
  collisions,
  allocation,
  idle,
  latency,
  'element-frame': elementFrame,
  'html-layer': htmlLayer,
  steadiness,
  limits,
  precision,
  'depth-cost': depthCost,
  scaling,
  paths,
  following,
};
