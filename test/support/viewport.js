// Mounts viewports at the window's corner, so that page and canvas coordinates are the same.
import { expect } from '@open-wc/testing';
import '../../src/index.ts';
import { mouse, releaseAll } from './input.js';

const requestFrame = window.requestAnimationFrame.bind(window);
const mounted = [];
const undo = [];
let logged = [];

export async function frames(count = 1) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestFrame);
}

/** Waits for a condition, a frame at a time. The test's own timeout ends a wait in vain. */
export async function until(condition) {
  while (!condition()) await frames();
}

/** Runs after the present test. */
export function afterTest(action) {
  undo.push(action);
}

/** Puts markup into a box of the given size, and returns the box. */
export function place(markup, width = 800, height = 600) {
  const box = document.createElement('div');
  box.style.cssText = `position:absolute;left:0;top:0;width:${width}px;height:${height}px`;
  box.innerHTML = markup;
  mounted.push(document.body.appendChild(box));
  return box;
}

/** An 800×600 viewport after its first frames, with one layer unless other children are given. */
export async function mount(attributes = '', children = '<camera-layer></camera-layer>', ...size) {
  const markup = `<camera-viewport style="height:100%" ${attributes}>${children}</camera-viewport>`;
  const viewport = place(markup, ...size).firstElementChild;
  await frames(4);
  return viewport;
}

/** A viewport with no smoothing, whose frames the test runs. */
export async function mountStill(attributes = '', ...rest) {
  const viewport = await mount(`${attributes} frameloop="never" smoothing="0"`, ...rest);
  viewport.renderFrame();
  return viewport;
}

/** Runs frames at 60 Hz, calling `each` after every one. */
export function run(viewport, seconds, each) {
  for (let frame = 0; frame < Math.round(seconds * 60); frame++) {
    viewport.renderFrame(1 / 60);
    each?.();
  }
}

/** The details of the events of a type from now on. */
export function record(target, type) {
  const details = [];
  const listener = (event) => details.push(event.detail);
  target.addEventListener(type, listener);
  afterTest(() => target.removeEventListener(type, listener));
  return details;
}

export async function drag(from, to, button = 'left') {
  await mouse.move(...from);
  await mouse.down(button);
  await mouse.move(...to);
  await mouse.up(button);
}

export async function click(x, y, button = 'left') {
  await drag([x, y], [x, y], button);
}

/** Takes what has been logged. Anything left untaken fails the test. */
export function takeLogs() {
  return logged.splice(0);
}

for (const level of ['warn', 'error']) {
  console[level] = (...parts) => logged.push(parts.filter((part) => part !== '%s').join(' '));
}

afterEach(async function () {
  await releaseAll();
  for (const box of mounted.splice(0)) box.remove();
  await Promise.resolve();
  for (const action of undo.splice(0).reverse()) action();
  const unexpected = logged;
  logged = [];
  if (this.currentTest.state !== 'passed' || !unexpected.length) return;
  // Through the test, because a hook that throws would skip the rest of the file.
  try {
    expect(unexpected.join('\n'), 'logged').to.equal('');
  } catch (error) {
    this.test.error(error);
  }
});
