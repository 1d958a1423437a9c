// What both widgets have in common. It also runs against the classic scripts.
import { expect } from '@open-wc/testing';
import { css } from 'lit';
import { boxOf, countContexts } from '../layers/support.js';
import { near } from '../support/near.js';
import { afterTest, frames, mount, place, record, takeLogs, until } from '../support/viewport.js';
import { buttonsOf, LAYER, mountWidgets, namesOf, WIDGETS } from './support.js';

/** The gaps to the top, right, bottom and left of a 400 × 300 viewport. */
function gapsOf(widget) {
  const [x, y, width, height] = boxOf(widget);
  return { top: y, right: 400 - x - width, bottom: 300 - y - height, left: x };
}

function loadScript(document, properties) {
  const script = Object.assign(document.createElement('script'), properties);
  document.head.append(script);
  return new Promise((resolve) => script.addEventListener('load', resolve));
}

describe('the widgets', () => {
  it('sit in corners of the free part, also when that changes', async () => {
    const { viewport, axes, buttons, settle } = await mountWidgets(
      '',
      '<style>* { margin: 0 }</style>',
    );
    for (const [inset, top, right, bottom] of [
      [0, 0, 0, 0],
      [20, 20, 20, 20],
      ['10% 25% 20% 0', 30, 100, 60],
      ['0 600 0 200', 0, 270, 0],
    ]) {
      viewport.inset = inset;
      await settle();
      const gaps = [
        gapsOf(axes).top,
        gapsOf(axes).right,
        gapsOf(buttons).right,
        gapsOf(buttons).bottom,
      ];
      near(
        [axes, buttons].flatMap((widget) => boxOf(widget).slice(2)),
        [100, 100, 144, 36],
        0.1,
      );
      near(gaps, [top + 12, right + 12, right + 12, bottom + 12], 0.1, `${inset}`);
    }
  });

  it('take the corner that CSS gives them, and follow a resize', async () => {
    const { viewport, axes } = await mountWidgets('inset="0 0 0 25%"');
    axes.style.inset = 'auto auto 5px 5px';
    near([gapsOf(axes).left, gapsOf(axes).bottom], [105, 5], 0.1);
    viewport.parentElement.style.width = '200px';
    await until(() => gapsOf(axes).left === 55);
  });

  it('ask for no frame at rest, and take no WebGL context', async () => {
    const contexts = countContexts();
    const viewport = await mount('', LAYER + WIDGETS, 400, 300);
    const rests = record(viewport, 'camera-rest');
    buttonsOf(viewport.lastElementChild)[0].click();
    await until(() => rests.length);
    await frames(3);
    const { requestAnimationFrame } = window;
    let requests = 0;
    window.requestAnimationFrame = (callback) => (requests++, requestAnimationFrame(callback));
    afterTest(() => (window.requestAnimationFrame = requestAnimationFrame));
    buttonsOf(viewport.lastElementChild)[1].focus();
    await frames(5);
    expect([requests, contexts.count]).to.eql([0, 0]);
  });

  it('take labels, as text, and go back to English', async () => {
    const { axes, buttons, part } = await mountWidgets();
    axes.labels = buttons.labels = { 'plus-x': 'Est', 'zoom-in': '<b>Plus</b>' };
    await frames();
    expect([namesOf(axes)[0], ...namesOf(buttons).slice(0, 2)]).to.eql([
      'Est',
      '<b>Plus</b>',
      'Zoom out',
    ]);
    expect(part('plus-x').title).to.equal('Est');
    buttons.labels = null;
    await frames();
    expect(namesOf(buttons)[0]).to.equal('Zoom in');
  });

  it('report a bad value, and keep the last good one', async () => {
    const { viewport, axes, buttons } = await mountWidgets();
    const errors = record(viewport, 'camera-error');
    Object.assign(buttons, { show: 'reset', labels: { reset: 'Début' } });
    buttons.setAttribute('show', 'zoom pan');
    for (const labels of [{ zoomIn: 'Plus' }, { reset: ' ' }, { reset: 3 }, 'text'])
      buttons.labels = labels;
    axes.labels = [];
    await frames();
    expect(errors.map(({ option }) => option)).to.eql(['show', ...Array(5).fill('labels')]);
    expect(errors[0].message).to.equal(
      '<camera-buttons> show: "zoom pan" is not a list of zoom, reset, fullscreen. The value stays "reset".',
    );
    expect(errors[1].message).to.contain(
      'labels: "zoomIn" is not an option. Did you mean zoom-in? The value stays',
    );
    expect([namesOf(buttons), takeLogs().length]).to.eql([['Début'], 6]);
  });

  it('can be styled by part, and follow color-scheme', async () => {
    const style =
      '<style>::part(button) { opacity: 0.5 } ::part(minus-y) { opacity: 0.25 }</style>';
    const { viewport, part } = await mountWidgets('', style);
    const opacities = ['reset', 'minus-y'].map((name) => getComputedStyle(part(name)).opacity);
    expect(opacities).to.eql(['0.5', '0.25']);
    const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    const inkOn = (colorScheme) => {
      viewport.style.colorScheme = colorScheme;
      context.fillStyle = getComputedStyle(part('zoom-in')).color;
      context.fillRect(0, 0, 1, 1);
      return context.getImageData(0, 0, 1, 1).data[1];
    };
    expect(inkOn('light')).to.be.below(64);
    expect(inkOn('dark')).to.be.above(192);
  });

  for (const attributes of ['yaw="45" pitch="35"', 'yaw="180"', 'mode="2d"']) {
    it(`pass axe, with targets of 24 px (${attributes})`, async () => {
      if (!window.axe) await loadScript(document, { src: '/node_modules/axe-core/axe.min.js' });
      const { viewport, axes, buttons } = await mountWidgets(attributes);
      for (const colorScheme of ['light', 'dark']) {
        viewport.style.colorScheme = colorScheme;
        const { violations, passes } = await window.axe.run(viewport);
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].failureSummary}`)).to.eql([]);
        expect(passes.map(({ id }) => id)).to.include('button-name');
      }
      const sides = [axes, buttons].flatMap(buttonsOf).flatMap((button) => boxOf(button).slice(2));
      expect(Math.min(...sides)).to.be.at.least(23.99);
    });
  }

  it('can be subclassed, with defaults that the markup overrides and styles that add to ours', async () => {
    class Fewer extends customElements.get('camera-buttons') {
      static properties = { tone: {} };
      static styles = css`
        button {
          opacity: 0.5;
        }
      `;
      labels = { reset: 'Start' };
      constructor() {
        super();
        this.show = 'reset';
      }
    }
    customElements.define('fewer-buttons', Fewer);
    const markup =
      '<fewer-buttons tone="a"></fewer-buttons><fewer-buttons show="zoom"></fewer-buttons>';
    const { viewport } = await mountWidgets('', markup);
    const [first, second] = viewport.querySelectorAll('fewer-buttons');
    expect([first.tone, namesOf(first), namesOf(second)]).to.eql([
      'a',
      ['Start'],
      ['Zoom in', 'Zoom out'],
    ]);
    const { opacity, width } = getComputedStyle(buttonsOf(second)[0]);
    expect([opacity, width]).to.eql(['0.5', '36px']);
    buttonsOf(second)[0].click();
    near(viewport.radius, 10 / 1.5);
  });

  it("work in the page's toolbar, and after a move to another viewport", async () => {
    const first = await mountWidgets();
    const second = await mountWidgets('mode="2d" inset="30"', '<div style="display:flex"></div>');
    second.viewport.lastElementChild.append(first.buttons, first.axes);
    await frames();
    near(boxOf(first.buttons).slice(0, 2), [0, 0]);
    expect(namesOf(first.axes)).to.eql(['North up']);
    first.part('zoom-in').click();
    expect([first.viewport.radius, second.viewport.zoom]).to.eql([10, 1.5]);
  });

  it('wait outside a viewport, until a component slots them into one', async () => {
    const [axes, buttons] = place(`<late-viewer>${WIDGETS}</late-viewer>`).firstChild.children;
    await frames(2);
    expect(buttonsOf(buttons).map((button) => button.ariaDisabled)).to.eql(Array(4).fill('true'));
    buttonsOf(buttons)[0].click();
    customElements.define(
      'late-viewer',
      class extends HTMLElement {
        connectedCallback() {
          this.attachShadow({ mode: 'open' }).innerHTML =
            `<camera-viewport>${LAYER}<slot></slot></camera-viewport>`;
        }
      },
    );
    await until(() => namesOf(axes).length === 6 && !buttonsOf(buttons)[0].ariaDisabled);
  });

  it('keep their styles and their corner in another document', async () => {
    const { viewport, axes } = await mountWidgets('inset="20 0 0"');
    const { contentDocument } = place('<iframe width="400" height="300"></iframe>').firstChild;
    await frames(2);
    contentDocument.body.style.margin = 0;
    contentDocument.body.append(viewport);
    await until(() => gapsOf(axes).top === 32);
    near(boxOf(axes).slice(2), [100, 100], 0.1);
  });

  it('work under a strict policy, loaded before the viewport', async () => {
    const policy = `default-src ${location.origin}; require-trusted-types-for 'script'; trusted-types lit-html`;
    const frame = place('<iframe width="400" height="300"></iframe>').firstChild;
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}">
      <script type="module" src="/test/widgets/strict-page.js"></script>
      <camera-viewport yaw="90" inset="20">${LAYER}${WIDGETS}</camera-viewport>`;
    await until(() => frame.contentWindow.violations);
    const axes = frame.contentDocument.querySelector('camera-axes');
    await until(() => buttonsOf(axes).length === 6);
    await frames(2);
    const [plusZ, minusZ] = buttonsOf(axes).slice(4);
    near(boxOf(minusZ)[0] - boxOf(plusZ)[0], 68, 0.1);
    expect([getComputedStyle(axes).marginTop, ...frame.contentWindow.violations]).to.eql(['20px']);
  });
});
