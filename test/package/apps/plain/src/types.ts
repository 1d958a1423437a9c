// Compiled and never run: what the published types must allow, and what they must refuse.
import type { PickDetail, Rect, Vec3 } from 'camera-viewport';
import { Camera2D, FollowCamera, OrbitCamera } from 'camera-viewport/core';
import { readLevel } from 'camera-viewport/levels';
import { Scene } from 'three';

const viewport = document.createElement('camera-viewport');

viewport.target = '0 1 0';
viewport.target = [0, 1, 0];
viewport.target = new Float32Array(3);
viewport.target = null;
viewport.target = undefined;
viewport.target satisfies Vec3;
viewport.zoom *= 2;
viewport.zoom = 'fit';
viewport.zoom satisfies number;
viewport.yaw = '0.25turn';
viewport.focusArea = ['10%', 40];
viewport.lag = 8;
viewport.keys = 'false';
viewport.home = { yaw: 30, target: '0 1 0' };
viewport.subject = { x: 0, y: 0, grounded: true };
viewport.mode satisfies 'orbit' | 'fly' | '2d' | 'follow' | 'chase' | 'look';
viewport.flyTo({ position: [0, 0], zoom: 2 }) satisfies Promise<boolean>;
viewport.addEventListener('pick', ({ detail }) => detail satisfies PickDetail);

const level = readLevel('');
viewport.limits = level.limits;
viewport.zones = level.zones;
new FollowCamera(level).visibleRect satisfies Rect;
new Camera2D({ zoom: 'fit' }).get('zoom') satisfies number;

document.createElement('camera-three-layer').scene = new Scene();
document.createElement('camera-marker').position = [1, 2];
document.createElement('camera-rig').minZoom = '2';
document.createElement('camera-layer').tick = ({ dt }) => dt satisfies number;

// @ts-expect-error A number doesn't read as text.
viewport.radius satisfies string;
// @ts-expect-error Not a number or its text.
viewport.radius = true;
// @ts-expect-error A subject has a y.
viewport.subject = { x: 0 };
// @ts-expect-error A subject is live, so it is never text.
viewport.subject = { x: '0', y: '0' };
// @ts-expect-error Not a part of a pose.
viewport.jumpTo({ yew: 1 });
// @ts-expect-error Read-only.
viewport.pose = viewport.save().goal;
// @ts-expect-error Not in a pick's detail.
viewport.addEventListener('pick', ({ detail }) => detail.goal);
// @ts-expect-error Not an option of this mode.
new OrbitCamera({ lookAhead: 1 });
