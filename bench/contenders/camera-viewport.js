export * from './camera-viewport/accuracy.js';
export * from './camera-viewport/app.js';
export * from './camera-viewport/crowds.js';
export * from './camera-viewport/drawing.js';
export * from './camera-viewport/layers.js';
export * from './camera-viewport/panorama.js';
export * from './camera-viewport/paths.js';
export * from './camera-viewport/workloads.js';
