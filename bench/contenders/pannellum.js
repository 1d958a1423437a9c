/* global pannellum */
import 'pannellum';
import styles from 'pannellum/build/pannellum.css?inline';
import { DEGREES_A_SECOND, HOTSPOT_YAWS, paintPanorama } from './panorama.js';
import { SIZE } from './scene.js';

export async function mountPanorama() {
  document.head.append(Object.assign(document.createElement('style'), { textContent: styles }));
  const box = document.body.appendChild(document.createElement('div'));
  box.style.cssText = `width: ${SIZE.width}px; height: ${SIZE.height}px`;
  const viewer = pannellum.viewer(box, {
    panorama: URL.createObjectURL(await paintPanorama().convertToBlob()),
    hotSpots: HOTSPOT_YAWS.map((yaw) => ({ yaw, pitch: 0, type: 'info' })),
    autoLoad: true,
    autoRotate: DEGREES_A_SECOND,
    showControls: false,
  });
  await new Promise((resolve, reject) => viewer.on('load', resolve).on('error', reject));
}
