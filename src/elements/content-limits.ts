import type { Context } from '../camera/stages.js';
import { union } from '../math/rectangles.js';
import type { Content } from '../modes/camera-set.js';
import type { Scene } from '../render/scene.js';
import { CONTENT } from './base/keys.js';
import type { ContentBox } from './content-box.js';

/**
 * Returns the box around all HTML layers of a scene. Its `layers-from` sources are included, so
 * that a minimap has the same content limits as its source. `mover` is a camera that is about to move.
 */
export function contentOf({ lineage }: Scene, mover?: Context): Content {
  const layers = lineage.flatMap((scene) => scene.layers as { [CONTENT]?: ContentBox }[]);
  if (mover) for (const layer of layers) layer[CONTENT]?.noteMove(mover);
  const rect = union(layers.map((layer) => layer[CONTENT]?.rect).filter((box) => !!box));
  return {
    rect,
    pictures: layers.reduce((sum, layer) => sum + (layer[CONTENT]?.pictures ?? 0), 0),
  };
}
