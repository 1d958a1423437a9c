/* global contender, probes */
import { atMost, row, under } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import { D3_ZOOM, OURS, PIXI_VIEWPORT, THREE, variant } from './entrants.js';

const DEPTH_FIELD = [
  OURS,
  variant(OURS, '`depth="standard"`', { depth: 'standard' }),
  THREE,
  variant(THREE, 'logarithmic depth', { logarithmicDepthBuffer: true }),
  variant(THREE, 'reversed depth', { reversedDepthBuffer: true }),
  variant(THREE, 'reversed depth in a float target', {
    reversedDepthBuffer: true,
    floatTarget: true,
  }),
];

const orbitError = () => probes.pickError(contender.orbitPicker, 1e7);
// A zoom that is a power of two would make the arithmetic exact.
const planarError = () => probes.pickError((offset) => contender.planarPicker(offset, 3.7), 1e7);
const depthGap = async (options) =>
  probes.smallestDepthGap(await contender.wallDrawer(options), 1e5);

export async function precision(lab) {
  const rows = (field, script) =>
    mapInTurn(field, async (entrant) =>
      row(entrant, await lab.evaluate(entrant.library, script, entrant.options ?? {})),
    );
  return [
    {
      name: 'Pick error 1e7 units from the origin, 3D',
      unit: 'px',
      rows: await rows([OURS, THREE], orbitError),
      target: under(1e-5),
    },
    {
      name: 'Pick error 1e7 units from the origin, 2D',
      unit: 'px',
      rows: await rows([OURS, PIXI_VIEWPORT, D3_ZOOM], planarError),
      target: under(1e-5),
    },
    {
      name: 'Smallest relative depth gap told apart at 1e5 units',
      unit: '',
      rows: await rows(DEPTH_FIELD, depthGap),
      target: atMost(1e-6),
    },
  ];
}
