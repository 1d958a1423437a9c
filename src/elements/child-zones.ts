import type { Zone } from '../math/types.js';
import type { CameraSet } from '../modes/camera-set.js';
import { MAX_ZONES } from '../options/zones.js';
import { reportError } from './base/events.js';
import { roleOf, ZONE } from './base/keys.js';
import type { CameraZone } from './camera-zone.js';
import type { ChildrenController } from './controllers/children.js';
import { camerasOf } from './rig-switch.js';

const given = new WeakMap<CameraSet, Zone[]>();

function give(cameras: CameraSet, elements: CameraZone[], viewport: Element): void {
  const zones = elements.flatMap((element) => element[ZONE] ?? []);
  const before = given.get(cameras) ?? [];
  if (zones.length === before.length && zones.every((zone, at) => zone === before[at])) return;
  given.set(cameras, zones);
  if (zones.length <= MAX_ZONES) return cameras.setChildZones(zones);
  const message =
    `<${viewport.localName}> zones: it has ${zones.length} <camera-zone> children, ` +
    `and may have at most ${MAX_ZONES}.`;
  reportError(viewport, { message, option: 'zones' });
}

/**
 * Passes `<camera-zone>` children to the cameras. A viewport's zones apply to its own cameras and
 * to all of its rigs. A rig's zones apply to that rig only.
 */
export function shareZones(own: CameraSet, { zones, rigs, host }: ChildrenController): void {
  give(own, zones, host);
  for (const rig of rigs) {
    const ofRig = [...rig.children].filter(
      (child): child is CameraZone => roleOf(child) === 'zone',
    );
    give(camerasOf(rig), [...zones, ...ofRig], host);
  }
}
