/* global contender, probes */
import { row, under } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import { range } from '../support/statistics.js';
import { CAMERA_CONTROLS, ORBIT_CONTROLS, OURS, PIXI_VIEWPORT, variant } from './entrants.js';

const ORBITING = [OURS, ORBIT_CONTROLS, CAMERA_CONTROLS];
const FOLLOWING = [
  OURS,
  variant(PIXI_VIEWPORT, 'locked to the subject (its default)', {}),
  variant(PIXI_VIEWPORT, 'with `radius`', { radius: 40 }),
  variant(PIXI_VIEWPORT, 'with `speed`', { speed: 10 }),
];

export async function steadiness(lab) {
  const turnSpread = async ({ library }) =>
    100 * range(await lab.evaluate(library, () => probes.easedShares(contender.startTurn)));
  const pathSpread = async ({ library, options }) => {
    const follow = (options) =>
      probes.followedPaths((start) => contender.startFollowing(start, options));
    const paths = await lab.evaluate(library, follow, options);
    return Math.max(...paths[0].map((_, at) => range(paths.map((path) => path[at]))));
  };
  return [
    {
      name: 'Spread of an orbit over frame rates',
      unit: '%',
      rows: await mapInTurn(ORBITING, async (entrant) => row(entrant, await turnSpread(entrant))),
      target: under(1e-6),
    },
    {
      name: 'Spread of a followed path over frame rates',
      unit: 'px',
      rows: await mapInTurn(FOLLOWING, async (entrant) => row(entrant, await pathSpread(entrant))),
      target: under(0.5),
    },
  ];
}
