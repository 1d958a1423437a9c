import { distance, toward } from './walker.js';

const CASTING_RANGE = 90;
/** It walks after the first wizard once they are this far apart. */
const HEEL_DISTANCE = 44;

/** The orders of the second wizard while nobody plays it. One that `roams` goes off after slimes. */
export function companionOrders({ level, wizards: [leader, self], slimes }, roams) {
  const target = slimes.find(
    (slime) => distance(self, slime) < CASTING_RANGE && level.isInSight(self, slime),
  );
  const hunts = roams && slimes.length > 0;
  const goes = hunts ? !target : distance(self, leader) > HEEL_DISTANCE;
  const next = goes && level.wayToward(self, hunts ? slimes : [leader]);
  return {
    walk: next ? toward(self, next).map((part) => part * 0.8) : [0, 0],
    aim: target ? toward(self, target) : null,
    casts: !!target,
  };
}
