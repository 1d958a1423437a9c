import { expect } from '@open-wc/testing';
import { mountWidgets } from './support.js';

describe('<camera-buttons>, when a property changes and nothing moves', () => {
  for (const [attributes, change, before, after] of [
    ['mode="2d" zoom="2" max-zoom="2"', { maxZoom: 8 }, ['zoom-in', 'reset'], ['reset']],
    ['mode="2d" zoom="2" min-zoom="2"', { minZoom: 1 }, ['zoom-out', 'reset'], ['reset']],
    ['mode="2d" zoom="2"', { maxZoom: 2 }, ['reset'], ['zoom-in', 'reset']],
    ['min-radius="10"', { minRadius: 1 }, ['zoom-in', 'reset'], ['reset']],
    ['mode="2d"', { home: { zoom: 2 } }, ['reset'], []],
  ]) {
    it(`follow ${JSON.stringify(change)} (${attributes})`, async () => {
      const { viewport, settle, disabled } = await mountWidgets(attributes);
      expect(disabled()).to.eql(before);
      Object.assign(viewport, change);
      await settle();
      expect(disabled()).to.eql(after);
    });
  }

  it('follow the limit of the active rig', async () => {
    const { viewport, settle, disabled } = await mountWidgets(
      'active-camera="map"',
      '<camera-rig name="map" mode="2d" zoom="2" max-zoom="2"></camera-rig>',
    );
    expect(disabled()).to.eql(['zoom-in', 'reset']);
    viewport.querySelector('camera-rig').maxZoom = 8;
    await settle();
    expect(disabled()).to.eql(['reset']);
  });
});

it('<camera-buttons> knows a fitted home in a viewport of a fractional size', async () => {
  const { viewport, settle, disabled } = await mountWidgets(
    'mode="2d" limits="0 0 500 900" limits-fit="contain" zoom="fit"',
  );
  viewport.parentElement.style.height = '283.6px';
  await settle();
  await settle();
  expect(disabled()).to.eql(['zoom-out', 'reset']);
});
