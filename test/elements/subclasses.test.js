import { expect } from '@open-wc/testing';
import { css, ReactiveElement } from 'lit';
import '../../src/helpers.ts';
import '../../src/three.ts';
import { drawRects, picture, readCanvas, RED } from '../support/draw.js';
import { mouse } from '../support/input.js';
import { near } from '../support/near.js';
import { frames, mount, mountStill, place, run, until } from '../support/viewport.js';

const TAGS = [
  'viewport',
  'layer',
  'marker',
  'rig',
  'zone',
  'grid',
  'debug',
  'three-layer',
  '2d-layer',
  'html-layer',
  'external-layer',
];
const classOf = (name) => customElements.get(`camera-${name}`);

let count = 0;
const newTag = () => `my-element-${count++}`;
function register(Class, tag = newTag()) {
  customElements.define(tag, Class);
  return tag;
}

describe('a subclass', () => {
  for (const name of TAGS) {
    it(`of <camera-${name}> adds Lit properties and styles to those it inherits`, async () => {
      const Base = classOf(name);
      class Mine extends Base {
        static properties = { floorCount: { type: Number, attribute: 'floors', reflect: true } };
        static styles = css`
          :host {
            color: rgb(1, 2, 3);
          }
        `;
      }
      const tag = register(Mine);
      const box = place(`<${tag} floors="3"></${tag}><camera-${name}></camera-${name}>`);
      const [mine, plain] = box.children;
      expect(Mine.observedAttributes).to.eql([...Base.observedAttributes, 'floors']);
      expect(mine.floorCount).to.equal(3);
      mine.floorCount = 4;
      await mine.updateComplete;
      expect(mine.getAttribute('floors')).to.equal('4');
      const { color, position, display } = getComputedStyle(mine);
      const inherited = getComputedStyle(plain);
      expect([color, position, display]).to.eql([
        'rgb(1, 2, 3)',
        inherited.position,
        inherited.display,
      ]);
    });

    it(`of <camera-${name}> meets no inherited names but the platform's, Lit's and the manual's`, async () => {
      const manifest = await (await fetch('/custom-elements.json')).json();
      const { members } = manifest.modules
        .flatMap(({ declarations }) => declarations)
        .find(({ tagName }) => tagName === `camera-${name}`);
      const known = new Set(['setup', 'draw', ...members.map((member) => member.name)]);
      const lit = document.createElement(register(class extends ReactiveElement {}));
      lit.addController({});
      const names = [];
      let owner = document.createElement(`camera-${name}`);
      for (; owner !== HTMLElement.prototype; owner = Object.getPrototypeOf(owner)) {
        names.push(...Object.getOwnPropertyNames(owner));
      }
      expect(names.filter((each) => !known.has(each) && !(each in lit))).to.eql([]);
    });
  }

  it('keeps its styles in an iframe', async () => {
    class Mine extends classOf('viewport') {
      static styles = css`
        :host {
          height: 77px;
        }
      `;
    }
    const tag = register(Mine);
    const [element, frame] = place(`<${tag}></${tag}><iframe></iframe>`).children;
    await frames(2);
    frame.contentDocument.body.append(element);
    const { height, position } = frame.contentWindow.getComputedStyle(element);
    expect([height, position]).to.eql(['77px', 'relative']);
  });

  const DEFAULTS = {
    'a constructor': () =>
      class extends classOf('viewport') {
        constructor() {
          super();
          this.radius = 3;
          this.yaw = this.fov > 0 ? 40 : 0;
          this.pitch = 5;
        }
      },
    'class fields': () =>
      class extends classOf('viewport') {
        radius = 3;
        yaw = 40;
        pitch = 5;
      },
  };
  for (const [way, make] of Object.entries(DEFAULTS)) {
    const anglesOf = ({ pose }) => [pose.radius, pose.yaw, pose.pitch];

    it(`takes defaults from ${way}, which markup and later writes win over`, async () => {
      const tag = register(make());
      const parsed = place(`<${tag} yaw="10"></${tag}>`).firstElementChild;
      const created = document.createElement(tag);
      expect(anglesOf(created)).to.eql([3, 40, 5]);
      created.setAttribute('yaw', '20');
      created.pitch = 6;
      place('').append(created);
      await frames(2);
      expect([parsed, created].map(anglesOf)).to.eql([
        [3, 10, 5],
        [3, 20, 6],
      ]);
      parsed.yaw = 11;
      expect(parsed.camera.goal.yaw).to.equal(11);
    });

    it(`lets markup and early properties win over ${way} in a late definition`, () => {
      const tag = newTag();
      const [first, second] = place(`<${tag} yaw="10"></${tag}><${tag}></${tag}>`).children;
      first.pitch = second.pitch = 7;
      register(make(), tag);
      expect([first, second].map(anglesOf)).to.eql([
        [3, 10, 7],
        [3, 40, 7],
      ]);
    });
  }

  const paint = ({ gl }, color) => gl.clearBufferfv(gl.COLOR, 0, color);
  const LAYERS = {
    method: () =>
      class extends classOf('layer') {
        color = [1, 0, 0, 1];
        draw(frame) {
          super.draw?.(frame);
          paint(frame, this.color);
        }
      },
    'class field': () =>
      class extends classOf('layer') {
        draw = (frame) => paint(frame, [1, 0, 0, 1]);
      },
  };
  for (const [way, make] of Object.entries(LAYERS)) {
    it(`of a layer draws with a ${way}, and an assignment still requests a frame`, async () => {
      const tag = register(make());
      const viewport = await mount('', `<${tag}></${tag}>`, 80, 60);
      expect(picture(viewport).at(1, 1)).to.eql(RED);
      await frames(3);
      let draws = 0;
      viewport.firstElementChild.draw = () => draws++;
      await frames(3);
      expect(draws).to.equal(1);
    });
  }

  it('of each child, and of the viewport, counts as its parent', async () => {
    const [view, rig, zone, marker, debug] = ['viewport', 'rig', 'zone', 'marker', 'debug'].map(
      (name) => register(class extends classOf(name) {}),
    );
    const viewport = place(`<${view} style="height:100%" frameloop="never" active-camera="r">
      <${rig} name="r" mode="follow" wheel="zoom" smoothing="0">
        <${zone} name="here" rect="-50 -50 100 100"></${zone}>
        <${zone} name="there" rect="200 100 100 100"></${zone}>
      </${rig}>
      <${marker} position="-200 0"><div style="width:40px;height:40px"></div></${marker}>
      <${debug}></${debug}>
    </${view}>`).firstElementChild;
    viewport.firstElementChild.subject = { x: 0, y: 0 };
    await frames(2);
    run(viewport, 0.1);
    expect(viewport.camera.zone.name).to.equal('here');
    const overlay = readCanvas(viewport.lastElementChild.shadowRoot.querySelector('canvas'));
    expect(overlay.at(700, 452)[3], 'the edge of the idle zone').to.be.above(0);
    await mouse.wheel(200, 300, 0, -100);
    near(viewport.camera.goal.zoom, 1.2);
  });

  it('of a marker that is defined late is placed', async () => {
    const tag = newTag();
    const viewport = await mount('mode="2d"', `<${tag} position="10 20" anchor="0">x</${tag}>`);
    register(class extends classOf('marker') {}, tag);
    await until(() => getComputedStyle(viewport.firstElementChild).visibility === 'visible');
    const { x, y } = viewport.firstElementChild.getBoundingClientRect();
    expect([x, y]).to.eql([410, 320]);
  });

  it('of a layer may have a shadow root of its own', async () => {
    class Mine extends classOf('layer') {
      constructor() {
        super();
        this.attachShadow({ mode: 'open' }).append('mine');
      }
    }
    const tag = register(Mine);
    const viewport = await mountStill('', `<${tag}></${tag}>`, 80, 60);
    drawRects(viewport.firstElementChild, [{ rect: [-1, -1, 2, 2] }]);
    expect(picture(viewport).at(40, 30)).to.eql(RED);
    expect(viewport.firstElementChild.shadowRoot.textContent).to.equal('mine');
  });
});
