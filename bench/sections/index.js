import { allocation } from './allocation.js';
import { collisions } from './collisions.js';
import { depthCost } from './depth-cost.js';
import { elementFrame } from './element-frame.js';
import { following } from './following.js';
import { htmlLayer } from './html-layer.js';
import { idle } from './idle.js';
import { jobs } from './jobs.js';
import { linking } from './linking.js';
import { markers } from './markers.js';
import { maths } from './maths.js';
import { occlusion } from './occlusion.js';
import { paths } from './paths.js';
import { precision } from './precision.js';
import { scaling } from './scaling.js';
import { size } from './size.js';
import { steadiness } from './steadiness.js';
import { threeLayer } from './three-layer.js';

export const SECTIONS = {
  markers,
  occlusion,
  'three-layer': threeLayer,
  'element-frame': elementFrame,
  'html-layer': htmlLayer,
  scaling,
  linking,
  jobs,
  idle,
  size,
  maths,
  collisions,
  paths,
  following,
  allocation,
  steadiness,
  precision,
  'depth-cost': depthCost,
};
