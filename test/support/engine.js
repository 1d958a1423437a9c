/** 'chromium', 'firefox' or 'webkit'. */
export const engine = /Firefox\//.test(navigator.userAgent)
  ? 'firefox'
  : /Chrome\//.test(navigator.userAgent)
    ? 'chromium'
    : 'webkit';

let graphics;

/** Asked late and once, since a browser keeps few contexts. */
function probeGraphics() {
  if (!graphics) {
    const gl = document.createElement('canvas').getContext('webgl2');
    const { UNMASKED_RENDERER_WEBGL } = gl.getExtension('WEBGL_debug_renderer_info');
    graphics = {
      mesa: /mesa|llvmpipe/i.test(gl.getParameter(UNMASKED_RENDERER_WEBGL)),
      clipControl: gl.getExtension('EXT_clip_control') !== null,
    };
    gl.getExtension('WEBGL_lose_context').loseContext();
  }
  return graphics;
}

/** For each feature, why an engine lacks it. A function decides by the machine. */
const LACKS = {
  touch: {},
  'touch-cancel': {},
  'touch-scroll': {},
  pen: {},
  'held-keys': {},
  'pixel-ratio': {},
  'reduced-motion': {},
  gc: {},
  'clip-control': {
    chromium: () => !probeGraphics().clipControl && "This machine's GL has no EXT_clip_control.",
    firefox: 'Firefox has no EXT_clip_control.',
  },
  'pointer-lock': {},
  mesa: {
    chromium: () => !probeGraphics().mesa && "This machine doesn't render with Mesa.",
  },
  'trusted-types': {},
};

/** Why this engine lacks the feature, or undefined where it has it. */
export function lackOf(feature) {
  if (!Object.hasOwn(LACKS, feature)) {
    throw new Error(`"${feature}" is none of: ${Object.keys(LACKS).join(', ')}.`);
  }
  const lack = LACKS[feature][engine];
  return (typeof lack === 'function' ? lack() : lack) || undefined;
}

/** Skips the test where a feature is lacking: `it('…', function () { needs(this, 'pen'); … })`. */
export function needs(mochaContext, ...features) {
  if (features.map(lackOf).some(Boolean)) mochaContext.skip();
}
