import '../../src/widgets.ts';
import { middleOf } from '../layers/support.js';
import { click, frames, mountStill } from '../support/viewport.js';

/** A layer that needs no WebGL keeps these tests quick. */
export const LAYER = '<camera-2d-layer></camera-2d-layer>';
export const WIDGETS = '<camera-axes></camera-axes><camera-buttons></camera-buttons>';

export const buttonsOf = (widget) => [...widget.shadowRoot.querySelectorAll('[part~="button"]')];

export const namesOf = (widget) => buttonsOf(widget).map((each) => each.getAttribute('aria-label'));

/** A 400 × 300 viewport with both widgets, whose frames the test runs. */
export async function mountWidgets(attributes = '', more = '') {
  const viewport = await mountStill(attributes, LAYER + WIDGETS + more, 400, 300);
  const [, axes, buttons] = viewport.children;
  const part = (name) =>
    [...buttonsOf(axes), ...buttonsOf(buttons)].find((button) => button.part.contains(name));
  /** Ends any flight, and lets the widgets follow. */
  const settle = async () => {
    viewport.renderFrame(5);
    await frames();
  };
  const press = async (name) => {
    await click(...middleOf(part(name)).map(Math.round));
    await settle();
  };
  const disabled = () =>
    buttonsOf(buttons)
      .filter((button) => button.getAttribute('aria-disabled') === 'true')
      .map((button) => button.part[1])
      .filter((action) => action !== 'fullscreen');
  await settle();
  return { viewport, axes, buttons, part, settle, press, disabled };
}
