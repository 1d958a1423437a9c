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

const NO_TOUCH = "WebKitGTK's driver turns touch into mouse input.";
const NO_WHEEL_GESTURE = 'WebDriver sends each wheel event as a gesture of its own.';

/** For each feature, why an engine lacks it. A function decides by the machine. */
const LACKS = {
  touch: { webkit: NO_TOUCH },
  'touch-cancel': {
    firefox: 'WebDriver BiDi has no action that cancels a touch.',
    webkit: NO_TOUCH,
  },
  'touch-scroll': {
    firefox: "Firefox's driver sends touches past the code that scrolls.",
    webkit: NO_TOUCH,
  },
  pen: { firefox: "Firefox's driver has no pen.", webkit: "WebKitGTK's driver has no pen." },
  'video-presses': { firefox: "A video's controls keep every press from the page." },
  'slotted-areas': {
    firefox: "Tab passes by the areas of an image that is in any element's slot.",
  },
  'held-keys': {},
  'meta-key': { webkit: "WebKitGTK doesn't report X's Super key as Meta." },
  'ctrl-wheel': { webkit: 'MiniBrowser keeps Control and wheel for its own zoom.' },
  'modified-wheel-delta': { webkit: 'With a modifier held, the wheel turns one whole notch.' },
  'wheel-gesture': { firefox: NO_WHEEL_GESTURE, webkit: NO_WHEEL_GESTURE },
  'pixel-ratio': { webkit: "WebKitGTK's driver cannot emulate a pixel ratio." },
  'reduced-motion': { webkit: "WebKitGTK's driver cannot emulate media features." },
  gc: { webkit: 'Release builds of WebKitGTK give a page or driver no way to collect garbage.' },
  'clip-control': {
    chromium: () => !probeGraphics().clipControl && "This machine's GL has no EXT_clip_control.",
    firefox: 'Firefox has no EXT_clip_control.',
  },
  'pointer-lock': {},
  fullscreen: {},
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
