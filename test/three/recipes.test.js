// Runs the manual's recipes as they are written, with real input.
import { expect } from '@open-wc/testing';
import * as THREE from 'three';
import { TransformControls } from 'three/addons/controls/TransformControls.js';
import { ViewHelper } from 'three/addons/helpers/ViewHelper.js';
import { picture } from '../support/draw.js';
import { needs } from '../support/engine.js';
import { touch } from '../support/input.js';
import { near } from '../support/near.js';
import { click, drag, frames, place, record, run } from '../support/viewport.js';
import './support.js';

const [WIDTH, HEIGHT] = [480, 270];

window.recipeImports = { THREE, TransformControls, ViewHelper };

/** Mounts the example under a heading, and returns its variables. */
async function runRecipe(heading, variables) {
  const manual = await (await fetch('/docs/three.md')).text();
  const section = manual.slice(manual.indexOf(`## ${heading}`));
  const [, markup, script] = section.match(/```html(.*?)<script type="module">(.*?)<\/script>/s);
  const viewport = place(markup, WIDTH, HEIGHT).firstElementChild;
  viewport.style.height = `${HEIGHT}px`;
  Object.assign(viewport, { frameloop: 'never', smoothing: 0, inertia: 0, samples: 0 });
  const source = `const { THREE, ${heading} } = recipeImports;
    ${script.replace(/^\s*import .*/gm, '')}
    export { viewport, ${variables} };`;
  const recipe = await import(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  await frames(2);
  viewport.renderFrame();
  return recipe;
}

describe('the recipe for TransformControls', () => {
  const pixelOf = (viewport, x) => viewport.project([x, 0, 0]).map(Math.round);

  async function dragByFinger(from, to) {
    await touch.start(1, ...from);
    await touch.move(1, ...to);
    await touch.end(1);
  }

  for (const [device, move, projection] of [
    ['mouse', drag, 'perspective'],
    ['mouse', drag, 'orthographic'],
    ['finger', dragByFinger, 'perspective'],
  ]) {
    it(`moves the object by a handle, and else the camera (${device}, ${projection})`, async function () {
      if (device === 'finger') needs(this, 'touch');
      const { viewport, box, gizmo } = await runRecipe('TransformControls', 'box, gizmo');
      viewport.projection = projection;
      run(viewport, 0.05);
      await move(pixelOf(viewport, 0.5), pixelOf(viewport, 1.5));
      viewport.renderFrame();
      near(box.position.toArray(), [1, 0, 0], 0.05);
      near([viewport.pose.yaw, viewport.pose.pitch], [30, 20]);
      expect(gizmo.dragging).to.equal(false);

      await move([30, 30], [90, 30]);
      viewport.renderFrame();
      near(box.position.toArray(), [1, 0, 0], 0.05);
      expect(viewport.pose.yaw).to.be.below(0);
    });
  }

  it('moves the camera beside a gizmo that is connected, and captures the pointer', async () => {
    const { viewport, box, gizmo } = await runRecipe('TransformControls', 'box, gizmo');
    gizmo.connect(viewport);
    await drag([30, 30], [90, 30]);
    near([viewport.yaw, ...box.position.toArray()], [30 - (360 * 60) / WIDTH, 0, 0, 0]);
  });

  it('leaves a slotted button its clicks, and the scene its picks', async () => {
    const { viewport } = await runRecipe('TransformControls', 'box');
    const button = viewport.appendChild(document.createElement('button'));
    button.style.cssText = 'width:60px;height:40px';
    const [clicks, picks] = [record(button, 'click'), record(viewport, 'pick')];
    await click(30, 20);
    await click(400, 40);
    expect([clicks.length, picks.length]).to.eql([1, 1]);
  });
});

describe('the recipe for ViewHelper', () => {
  const CORNER = [WIDTH - 64, HEIGHT - 64];
  /** The end of the x axis at yaw 30 and pitch 20. The helper has 32 pixels to a unit. */
  const X_END = [
    CORNER[0] + 32 * Math.cos(Math.PI / 6),
    CORNER[1] + 32 * Math.sin(Math.PI / 6) * Math.sin(Math.PI / 9),
  ].map(Math.round);

  it('shows the axes, and keeps the surface picks outside their corner', async () => {
    const { viewport, layer } = await runRecipe('ViewHelper', 'layer');
    for (const background of [null, new THREE.Color('navy')]) {
      layer.scene.background = background;
      const [red, green] = picture(viewport).at(...X_END);
      expect(red - green).to.be.above(100);
      near(viewport.pickAt(...viewport.project([0, 0, 0.5])).point, [0, 0, 0.5], 0.02);
      expect(viewport.pickAt(...X_END).point).to.equal(null);
    }
  });

  it('flies to each axis that is clicked', async () => {
    const { viewport } = await runRecipe('ViewHelper', 'layer');
    const flyBy = async (pixel) => {
      await click(...pixel);
      run(viewport, 2);
      return viewport.pose.position;
    };
    near(await flyBy(X_END), [6, 0, 0], 1e-3);
    near(await flyBy([CORNER[0], CORNER[1] - 32]), [0, 6, 0], 0.02);
  });
});
