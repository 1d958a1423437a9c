import { element } from '../shared/dom.js';

const PICTURE = {
  type: 'image/jpeg',
  quality: 0.92,
  width: 3840,
  height: 2160,
  background: '#39425f',
};

/** The browser has to have read the file before its address goes. */
const DOWNLOAD_MS = 60_000;

/**
 * Downloads what the free part shows, and says so. The viewport's own picture would be off centre
 * by its inset, so a hidden one that shares its layers takes it.
 */
export async function savePicture(viewport, room) {
  const print = document.querySelector('#print');
  print.fov = viewport.fov;
  print.jumpTo({ ...viewport.pose, zoom: 1 / room });
  const href = URL.createObjectURL(await print.toBlob(PICTURE));
  element('a', { href, download: 'vesper-35.jpg' }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return `Saved, at ${PICTURE.width} × ${PICTURE.height}.`;
}
