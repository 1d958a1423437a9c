/* global contender, probes */
import { atMost, row } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import * as entrants from './entrants.js';

const { CAMERA_CONTROLS, D3_ZOOM, ORBIT_CONTROLS, OURS, PIXI_VIEWPORT, variant } = entrants;

const OUR_MODES = ['orbit', '2d'].map((mode) => variant(OURS, mode, { mode }));
const PEERS = [ORBIT_CONTROLS, CAMERA_CONTROLS, PIXI_VIEWPORT, D3_ZOOM];
const DIRECTIONS = [1, -1, 1, -1];
const [X, Y] = [400, 300];

/** The worst of several trials, each from rest, with events that the browser takes for real. */
async function worstLatencies(lab, { library, options = {} }) {
  const page = await lab.open(library);
  await page.evaluate(async (options) => {
    window.watch = await probes.watchLatency((onDraw) => contender.mountApp(options, onDraw));
  }, options);
  const worst = async (type, act) => {
    const trials = await mapInTurn(DIRECTIONS, async (direction) => {
      await page.evaluate((type) => window.watch.expect(type), type);
      await act(direction);
      return page.evaluate(() => window.watch.result());
    });
    return Math.max(...trials);
  };
  await page.mouse.move(X, Y);
  const wheel = await worst('wheel', (direction) => page.mouse.wheel({ deltaY: 100 * direction }));
  await page.mouse.down();
  const drag = await worst('pointermove', (direction) => page.mouse.move(X + 12 * direction, Y));
  await lab.closePages();
  return { wheel, drag };
}

export async function latency(lab) {
  const measure = (field) => mapInTurn(field, async (one) => [one, await worstLatencies(lab, one)]);
  const [ours, peers] = [await measure(OUR_MODES), await measure(PEERS)];
  return ['drag', 'wheel'].map((input) => {
    const rows = (results) => results.map(([entrant, frames]) => row(entrant, frames[input]));
    return {
      name: `Frames from a ${input} event to its picture`,
      unit: '',
      // The slower mode comes first, and so is the one that is judged.
      rows: [...rows(ours).sort((a, b) => b.value - a.value), ...rows(peers)],
      target: atMost(1),
    };
  });
}
