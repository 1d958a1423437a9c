/** The extension `EXT_clip_control`, which TypeScript's DOM types lack. */
export interface ClipControl {
  LOWER_LEFT_EXT: number;
  ZERO_TO_ONE_EXT: number;
  NEGATIVE_ONE_TO_ONE_EXT: number;
  clipControlEXT(origin: number, depth: number): void;
}
