import { roleOf } from '../elements/base/keys.js';
import type { CameraRig, CameraViewport, CameraZone, Zone } from '../index.js';
import { unionOf } from '../options/zones.js';
import type { FollowCamera } from './follow-guides.js';
import type { Pen, Sketch } from './sketch.js';

const IDLE: Pen = { color: '#5fd4f4', dashed: true };
const ACTIVE: Pen = { color: '#6df08c', width: 3 };
/** The other parts of the active zone's union. */
const JOINED: Pen = { color: ACTIVE.color };
const EXIT: Pen = { color: ACTIVE.color, width: 1, dashed: true };

/** The most zones that get a label. More labels would only hide the picture. */
const MOST_NAMES = 40;
const LONGEST_NAME = 32;

/** A zone from the `zones` option, or a `<camera-zone>` element, which has the same fields. */
type AnyZone = Zone | CameraZone;

function slotted(element: Element): Element[] {
  const isSlot = element.localName === 'slot';
  return isSlot ? (element as HTMLSlotElement).assignedElements({ flatten: true }) : [element];
}

/** Returns the `<camera-zone>` elements that apply: the viewport's own, and the active rig's. */
function zoneElements(viewport: CameraViewport): CameraZone[] {
  const children = [...viewport.children].flatMap(slotted);
  const active = viewport.activeCamera?.trim();
  const rig = children.find(
    (child) => active && roleOf(child) === 'rig' && (child as CameraRig).name?.trim() === active,
  );
  return [...children, ...(rig?.children ?? [])].filter(
    (child): child is CameraZone => roleOf(child) === 'zone',
  );
}

const shortened = (name: string): string =>
  name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;

function describe(zone: AnyZone): string {
  const { name, lock, confine, zoom, blendTime } = zone;
  const union = unionOf(zone);
  const rules = [
    lock && `lock ${lock}`,
    confine && (union ? `union ${shortened(union)}` : 'confine'),
    zoom && `zoom ${zoom}`,
    blendTime != null && `blend ${blendTime} s`,
  ];
  return [shortened(name || 'zone'), ...rules].filter(Boolean).join(' · ');
}

/** Draws the exit margin, which the subject has to cross to leave the active zone. */
function drawExitMargin(sketch: Sketch, { rect: [x, y, width, height], exitMargin }: Zone): void {
  if (!exitMargin) return;
  const size = [width + 2 * exitMargin, height + 2 * exitMargin] as const;
  sketch.outline([x - exitMargin, y - exitMargin, ...size], EXIT, 'exit-margin');
}

/** Draws the zones that show, and marks the active one even if its edges are all off screen. */
export function drawZones(
  sketch: Sketch,
  camera: FollowCamera,
  viewport: CameraViewport | null,
): void {
  const active = camera.zone;
  if (active) sketch.label(`▶ ${describe(active)}`, [0, 0], ACTIVE.color);

  let names = 0;
  for (const zone of [...camera.get('zones'), ...(viewport ? zoneElements(viewport) : [])]) {
    const { rect } = zone;
    if (!rect || !camera.isVisible(rect)) continue;
    const isActive = active?.rect.every((part, index) => part === rect[index]);
    if (isActive && describe(zone) === describe(active!)) continue;
    const pen = unionOf(zone) && unionOf(zone) === unionOf(active) ? JOINED : IDLE;
    sketch.outline(rect, pen, names++ < MOST_NAMES ? describe(zone) : undefined);
  }
  if (!active) return;
  drawExitMargin(sketch, active);
  sketch.outline(active.rect, ACTIVE);
}
