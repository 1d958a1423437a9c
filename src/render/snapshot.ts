import { CONTROLLER } from '../camera/keys.js';
import type { Vec2 } from '../math/types.js';
import { type Kind, parse, refuse } from '../options/kind.js';
import { numeric } from '../options/numbers.js';
import { record } from '../options/table.js';
import { toWord } from '../options/text.js';
import { text } from '../options/words.js';
import type { Picture } from './picture.js';

/** The options of `toBlob`. */
export interface BlobOptions {
  /** The image's MIME type; `image/png` by default. */
  type?: string;
  /** The quality of a lossy type such as JPEG, from 0 to 1. */
  quality?: number;
  /**
   * The image's width in pixels. If only one of `width` and `height` is given, the other keeps the
   * aspect ratio. If both are, the vertical framing stays the same.
   */
  width?: number;
  /** The image's height in pixels. */
  height?: number;
  /**
   * A CSS colour behind the picture. For a type without transparency, the default is the element's
   * background colour, or white.
   */
  background?: string;
}

/** No browser makes a canvas with a longer side. */
const LONGEST_SIDE = 16384;
const OPAQUE_TYPES: unknown[] = ['image/jpeg', 'image/bmp'];

const NO_PICTURE = 'toBlob: the viewport has no size or no context.';
const ONLY_HTML =
  'toBlob: the viewport has only HTML layers, and a browser lets no page copy HTML into a picture.';

const side = numeric(
  `a whole number of pixels from 1 to ${LONGEST_SIDE}`,
  (value) => Number.isInteger(value) && value > 0 && value <= LONGEST_SIDE,
);
const color: Kind<string> = {
  accepts: 'a CSS colour',
  read: (value) => (typeof value === 'string' && CSS.supports('color', value) ? value : refuse()),
};
const blobOptions = record({
  type: text,
  quality: numeric('a number from 0 to 1', (value) => value >= 0 && value <= 1),
  width: side,
  height: side,
  background: color,
});

export function readBlobOptions(value: unknown): BlobOptions {
  const isOptions = typeof value === 'object' && value !== null;
  return isOptions
    ? parse('options', blobOptions, value)
    : { type: parse('type', text, value ?? '') };
}

function sizeFor({ width, height }: BlobOptions, buffer: Readonly<Vec2>): Vec2 {
  const shape = buffer[0] / buffer[1];
  const whole = (pixels: number): number => Math.max(Math.round(pixels), 1);
  if (width) return [width, parse('height', side, height ?? whole(width / shape))];
  return height ? [parse('width', side, whole(height * shape)), height] : [...buffer];
}

function refuseSize([width, height]: Vec2, allowed: string): never {
  return refuse(
    RangeError,
    `toBlob: ${width} × ${height} is not a size that the GPU allows, ${allowed}.`,
  );
}

/** Draws every surface that has a canvas at `size`. Throws for a size that the GPU doesn't allow. */
function drawAt(size: Vec2, isExact: boolean, picture: Picture): void {
  const shot = picture.host.shot();
  const surfaces = picture.surfaces.filter(({ canvas }) => canvas);
  const webgl = picture.activeWebGL;
  const gl = webgl?.context();
  const longest = gl?.getParameter(gl.MAX_RENDERBUFFER_SIZE) ?? LONGEST_SIDE;
  if (isExact && Math.max(...size) > longest) refuseSize(size, `at most ${longest} a side`);
  const draw = (): void => picture.drawSurfaces(surfaces, { ...shot, buffer: size });
  if (isExact) shot.camera[CONTROLLER].context.view.whileDrawnAt(size, draw);
  else draw();
  const drawn = gl && webgl?.drawnSize;
  if (isExact && drawn && `${drawn}` !== `${size}`) refuseSize(size, `here ${drawn.join(' × ')}`);
}

/** Returns a new canvas with a copy of what the surfaces hold, or the reason why there is none. */
function copyOf(
  picture: Picture,
  size: Vec2 | null,
  options: BlobOptions,
): HTMLCanvasElement | Error {
  if (!picture.shows) return new Error(NO_PICTURE);
  const canvases = picture.surfaces.flatMap(({ canvas }) =>
    canvas?.width && canvas.height ? canvas : [],
  );
  if (!canvases.length && picture.hasOwnSurface) return new Error(ONLY_HTML);
  const { viewport, buffer } = picture.host.shot();
  // The buffer on screen may have been cut down to what the GPU allows.
  const [width, height] =
    size ?? (canvases.length ? [canvases[0].width, canvases[0].height] : buffer);
  const result = Object.assign(document.createElement('canvas'), { width, height });
  const context = result.getContext('2d')!;
  const isOpaque = OPAQUE_TYPES.includes(toWord(options.type));
  const background = options.background
    ? picture.host.resolveColor(options.background)
    : isOpaque && getComputedStyle(viewport).backgroundColor;
  for (const fill of [isOpaque && 'white', background]) {
    if (fill) Object.assign(context, { fillStyle: fill }).fillRect(0, 0, width, height);
  }
  for (const canvas of canvases) context.drawImage(canvas, 0, 0, width, height);
  return result;
}

function encode(copy: HTMLCanvasElement | Error, { type, quality }: BlobOptions): Promise<Blob> {
  return new Promise((resolve, reject) => {
    if (copy instanceof Error) reject(copy);
    else
      copy.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(NO_PICTURE))), type, quality);
  });
}

/** Draws the picture anew and encodes it. Throws at once for a size that the GPU doesn't allow. */
export function takeSnapshot(picture: Picture, options: BlobOptions): Promise<Blob> {
  if (!picture.host.canDraw()) return Promise.reject(new Error(NO_PICTURE));
  const isExact = !!(options.width || options.height);
  const size = sizeFor(options, picture.host.shot().buffer);
  const copy = (): Promise<Blob> =>
    encode(copyOf(picture, isExact ? size : null, options), options);
  // Drawing anew from inside a layer's `draw` would never end, so that gets the frame being drawn.
  if (picture.isDrawing) return new Promise((resolve) => picture.afterDraw(() => resolve(copy())));
  try {
    drawAt(size, isExact, picture);
    return copy();
  } finally {
    // Redraw at the normal size before the browser paints, so that the snapshot's size never shows.
    if (isExact) picture.draw();
  }
}
