// An entrant is a library in bench/contenders, with the options and the wording of a set-up.

export const OURS = { library: 'camera-viewport' };
export const OURS_WITH_THREE = { library: 'camera-viewport-three', label: 'camera-viewport' };
export const ORBIT_CONTROLS = { library: 'orbit-controls' };
export const CAMERA_CONTROLS = { library: 'camera-controls' };
export const PIXI_VIEWPORT = { library: 'pixi-viewport' };
export const D3_ZOOM = { library: 'd3-zoom' };
export const CSS_2D_RENDERER = { library: 'css-2d-renderer' };
export const THREE = { library: 'three' };
export const POINTER_LOCK_CONTROLS = { library: 'pointer-lock-controls' };
export const PANNELLUM = { library: 'pannellum' };

// Only its size is measured, so it has no file in bench/contenders.
export const PANZOOM = { library: 'panzoom' };

export const variant = (entrant, words, options) => ({ ...entrant, variant: words, options });

export const ourCamera = (camera) => ({ ...OURS, label: camera, options: { camera } });

export const doing = (workload, entrants) => entrants.map((entrant) => ({ ...entrant, workload }));

export const ORBIT_ON_DEMAND = variant(ORBIT_CONTROLS, 'no damping, on demand', { onDemand: true });
