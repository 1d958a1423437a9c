import { expect } from '@open-wc/testing';
import '../../src/helpers.ts';
import { CLEAR, picture, readCanvas } from '../support/draw.js';
import { near } from '../support/near.js';
import { afterTest, frames, mountStill, place, run } from '../support/viewport.js';

const DEBUG = '<camera-debug></camera-debug>';
const COLORS = {
  limits: [0xf0, 0x8c, 0xff],
  focus: [0xff, 0xe1, 0x4d],
  panic: [0xff, 0x7a, 0x70],
  safe: [0xb9, 0xc2, 0xd6],
  zone: [0x5f, 0xd4, 0xf4],
  active: [0x6d, 0xf0, 0x8c],
  group: [0xff, 0xb0, 0x66],
};

const overlayOf = (root) => root.querySelector('camera-debug').shadowRoot.querySelector('canvas');

/** Runs a frame, and gives the overlay's text and a way to ask which lines pass near a pixel. */
function look(viewport, overlay = overlayOf(viewport)) {
  const context = overlay.getContext('2d');
  const texts = [];
  // Text is noted instead of drawn, so that only lines have colour.
  context.fillText = (text, x) => texts.push({ text, x, width: context.measureText(text).width });
  context.fillRect = () => {};
  viewport.renderFrame();
  const { at } = readCanvas(overlay);

  // A thin line is blended with its dark edging, so compare the hue alone.
  const shares = (color) => color.slice(0, 3).map((part) => part / Math.max(...color.slice(0, 3)));
  const isLike = (pixel, color) =>
    pixel[3] > 150 &&
    Math.max(...pixel.slice(0, 3)) > 90 &&
    shares(pixel).every((share, index) => Math.abs(share - shares(color)[index]) < 0.09);
  /** `along` is the line's direction, in which to look past the gap of a dash. */
  const linesAt = (x, y, along = [0, 0]) => {
    const pixels = [0, 3, 6].flatMap((step) =>
      [-1, 0].flatMap((dx) =>
        [-1, 0].map((dy) => at(x + along[0] * step + dx, y + along[1] * step + dy)),
      ),
    );
    return Object.keys(COLORS).filter((name) => pixels.some((each) => isLike(each, COLORS[name])));
  };
  return { linesAt, labels: texts, texts: texts.map(({ text }) => text) };
}

const LEVEL = [1, 0];
const UPRIGHT = [0, 1];

async function follow(attributes, children = '', ...size) {
  const viewport = await mountStill(`mode="follow" ${attributes}`, children + DEBUG, ...size);
  viewport.subject = { x: 0, y: 0 };
  return viewport;
}

describe('<camera-debug>', () => {
  for (const zoom of [1, 4]) {
    it(`draws percentages as shares of the view at zoom ${zoom}`, async () => {
      const { linesAt } = look(await follow(`zoom="${zoom}" panic-lines="10% 25%"`));
      const sides = [linesAt(360, 300), linesAt(440, 300), linesAt(400, 240), linesAt(400, 360)];
      expect(sides).to.eql(Array(4).fill(['focus']));
      expect([linesAt(200, 60, LEVEL), linesAt(200, 450, LEVEL)]).to.eql([['panic'], ['panic']]);
      expect([linesAt(40, 200, UPRIGHT), linesAt(200, 570, LEVEL)]).to.eql([['safe'], ['safe']]);
      expect(linesAt(400, 300), 'the subject').to.eql(['focus']);
      expect(linesAt(200, 200)).to.eql([]);
    });
  }

  it('scales world units with the zoom, and turns them with the camera', async () => {
    // At 90 the world's +y points right, and its +x up.
    const viewport = await follow('zoom="2" rotation="90" focus-area="100 40" panic-lines="50 80"');
    const { linesAt } = look(viewport);
    expect([linesAt(440, 300), linesAt(400, 200)]).to.eql([['focus'], ['focus']]);
    expect([linesAt(100, 200, UPRIGHT), linesAt(640, 200, UPRIGHT)]).to.eql([['panic'], ['panic']]);
  });

  it('draws the panic line and the safe margin where a turned camera holds the subject', async () => {
    const viewport = await follow('rotation="30" look-ahead="0" look-ahead-time="0"');
    const along = (x, y) => [x * Math.cos(Math.PI / 6) + y / 2, y * Math.cos(Math.PI / 6) - x / 2];
    const beside = (dx, dy) => viewport.project([viewport.subject.x + dx, viewport.subject.y + dy]);
    viewport.renderFrame();
    Object.assign(viewport.subject, { y: 500, grounded: false });
    run(viewport, 3);
    expect(look(viewport).linesAt(...beside(30, 0), along(1, 0))).to.eql(['panic']);
    viewport.subject.x = 5000;
    viewport.renderFrame(1 / 60);
    expect(look(viewport).linesAt(...beside(0, -40), along(0, 1))).to.eql(['safe']);
  });

  it('shifts the focus area by the look-ahead', async () => {
    const viewport = await follow('');
    viewport.subject.facing = 1;
    run(viewport, 2);
    const { linesAt } = look(viewport);
    expect([linesAt(280, 270), linesAt(360, 270), linesAt(440, 270)]).to.eql([
      ['focus'],
      ['focus'],
      [],
    ]);
  });

  it('shifts it on y too, and by the offset, which it marks', async () => {
    const viewport = await follow('look-ahead-axes="y" focus-area="80" subject-offset="100 0"');
    viewport.subject.vy = 100;
    run(viewport, 2);
    const { linesAt, texts } = look(viewport);
    expect([linesAt(260, 230), linesAt(280, 190)]).to.eql([['focus'], ['focus']]);
    expect(texts).to.include('subject-offset');
  });

  it('draws each member of a group, the box around them, and their margin', async () => {
    const viewport = await follow('group-margin="20%"');
    viewport.subject = [-1, 0.6, 1].map((side) => ({ x: 150 * side, y: 100 * side }));
    viewport.jumpToSubject();
    const { linesAt, texts } = look(viewport);
    expect([linesAt(490, 360), linesAt(550, 300)]).to.eql([['focus'], ['group']]);
    expect(linesAt(160, 300, UPRIGHT)).to.eql(['group']);
    expect(texts).to.include('group-margin');
  });

  it('bars the side that one-way never goes back to', async () => {
    const { linesAt, texts } = look(await follow('one-way="left"'));
    expect([linesAt(760, 200, UPRIGHT), linesAt(40, 200, UPRIGHT)]).to.eql([['panic'], ['safe']]);
    expect(texts).to.include('one-way ←');
  });

  it("draws the active zone's exit margin and the rest of its union, and names its blend", async () => {
    const viewport = await follow('');
    const part = { confine: true, union: 'hall' };
    viewport.zones = [
      { ...part, rect: [-100, -100, 200, 200], exitMargin: 20, blendTime: 0 },
      { ...part, rect: [-250, -100, 150, 200] },
      { ...part, rect: [100, -100, 150, 200] },
    ];
    viewport.jumpToSubject();
    const { linesAt, texts } = look(viewport);
    expect([linesAt(400, 420, LEVEL), linesAt(650, 300)]).to.eql([['active'], ['active']]);
    expect(texts).to.include.members(['▶ zone · union hall · blend 0 s', 'exit-margin']);
  });

  it('draws the zones of the option and of children, and marks the active one', async () => {
    const child =
      '<camera-zone name="<b>hall</b>" rect="-100 -100 200 200" zoom="1"></camera-zone>';
    const viewport = await follow('look-ahead-time="0"', child);
    viewport.zones = [{ name: 'pit', rect: [150, -150, 100, 300], lock: 'both', at: [0, 0] }];
    const before = look(viewport);
    expect(before.linesAt(300, 300)).to.eql(['active']);
    expect(before.linesAt(650, 300, UPRIGHT)).to.eql(['zone']);
    expect(before.texts).to.include.members(['▶ <b>hall</b> · zoom 1', 'pit · lock both']);

    viewport.subject.x = 200;
    viewport.jumpToSubject();
    const after = look(viewport);
    expect(after.linesAt(300, 300, UPRIGHT)).to.eql(['zone']);
    expect(after.linesAt(650, 300)).to.eql(['active']);
    expect(after.texts).to.include.members(['<b>hall</b> · zoom 1', '▶ pit · lock both']);
  });

  it("shows the active rig's zones, and no other rig's", async () => {
    const rig = (name) =>
      `<camera-rig name="${name}" mode="follow">
        <camera-zone name="of ${name}" rect="50 50 90 90"></camera-zone></camera-rig>`;
    const { texts } = look(await mountStill('active-camera="b"', rig('a') + rig('b') + DEBUG));
    expect(texts.filter((text) => text.startsWith('of'))).to.eql(['of b']);
  });

  it('finds its viewport and the zones through nested slots', async () => {
    const box = place(
      `<div><camera-zone name="far" rect="50 50 90 90"></camera-zone>${DEBUG}</div>`,
    );
    const root = box.firstElementChild.attachShadow({ mode: 'open' });
    root.innerHTML = '<camera-viewport mode="follow"><slot></slot></camera-viewport>';
    await frames(3);
    expect(look(root.firstElementChild, overlayOf(box)).texts).to.include('far');
  });

  it('draws limits and the pose in 2D, and nothing of follow', async () => {
    const attributes = 'mode="2d" position="10 20" zoom="2" limits="-40 -30 150 100"';
    const { linesAt, texts } = look(await mountStill(`${attributes} limits-fit="center"`, DEBUG));
    const sides = [linesAt(300, 300), linesAt(600, 300), linesAt(400, 200), linesAt(400, 400)];
    expect(sides).to.eql(Array(4).fill(['limits']));
    expect(texts).to.eql(['position 10 20  zoom 2', 'limits']);
  });

  it('draws the limits box in 3D, cut where it passes the eye', async () => {
    // With a 90° lens, (x, y, z) shows 300 · (x, -y) / (10 - z) from the centre.
    const { linesAt, texts } = look(await mountStill('fov="90" limits="-4 -2 -10 8 4 50"', DEBUG));
    const edges = [linesAt(460, 300), linesAt(400, 270), linesAt(700, 150), linesAt(100, 450)];
    expect(edges).to.eql(Array(4).fill(['limits']));
    expect([linesAt(420, 290), linesAt(360, 300)]).to.eql([[], []]);
    expect(texts).to.include.members([
      'position 0 0 10',
      'target 0 0 0',
      'radius 10  yaw 0  pitch 0  zoom 1',
    ]);
  });

  it('lies exactly over a fixed resolution, at the sharpness of the screen', async () => {
    const viewport = await follow('resolution="320 180" focus-area="40 20"');
    const { linesAt } = look(viewport);
    const overlay = overlayOf(viewport);
    const { x, y, width, height } = overlay.getBoundingClientRect();
    near([x, y, width, height, overlay.width], [80, 120, 640, 360, 640]);
    expect([linesAt(360, 180), linesAt(320, 160)]).to.eql([['focus'], ['focus']]);
    expect(linesAt(200, 54, LEVEL)).to.eql(['panic']);
  });

  it('keeps every label inside a 320×180 view', async () => {
    const zone = `<camera-zone name="${'long '.repeat(50)}" rect="120 -20 90 90"></camera-zone>`;
    const { labels } = look(await follow('', zone, 320, 180));
    expect(labels).to.have.length(5);
    for (const { text, x, width } of labels) {
      expect([x >= 0, x + width <= 320], text).to.eql([true, true]);
    }
  });

  it('leaves the picture, the pointer and the camera alone', async () => {
    const plain = await mountStill('mode="follow"', '');
    const watched = await follow('');
    const subject = (plain.subject = watched.subject);
    for (let frame = 0; frame < 40; frame++) {
      Object.assign(subject, { x: frame * 9, y: frame * frame, grounded: frame % 20 < 5 });
      for (const viewport of [watched, plain]) viewport.renderFrame(1 / 60);
    }
    expect(watched.pose).to.eql(plain.pose);
    expect(picture(watched).count(CLEAR)).to.equal(800 * 600);
    expect(watched.shadowRoot.elementFromPoint(400, 300) === watched.canvas).to.equal(true);
  });

  it('goes when it is hidden or leaves the viewport', async () => {
    const viewport = await follow('');
    const [debug, overlay] = [viewport.lastElementChild, overlayOf(viewport)];
    viewport.renderFrame();
    expect(overlay.offsetWidth).to.equal(800);
    debug.hidden = true;
    expect(overlay.offsetWidth).to.equal(0);
    debug.hidden = false;
    document.body.append(debug);
    afterTest(() => debug.remove());
    viewport.renderFrame();
    expect([overlay.width, overlay.offsetWidth]).to.eql([0, 0]);
  });
});
