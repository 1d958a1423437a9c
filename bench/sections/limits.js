/* global contender, probes */
import { atMost, row } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import { D3_ZOOM, OURS, PIXI_VIEWPORT } from './entrants.js';

const OPERATIONS = 10_000;
const CONTROL = { ...OURS, label: 'Control: no limits set', options: { unlimited: true } };

export function limits(lab) {
  const count = async (options, run) =>
    probes.countOutside(await contender.limitedView(options), run);
  const fields = [
    ['with resizes and rotation', true, [OURS, CONTROL]],
    ['with resizes', false, [OURS, PIXI_VIEWPORT, D3_ZOOM]],
  ];
  return mapInTurn(fields, async ([words, rotates, field]) => ({
    name: `States outside the limits in ${OPERATIONS.toLocaleString('en')} operations, ${words}`,
    unit: '',
    rows: await mapInTurn(field, async (entrant) => {
      const { library, options = {} } = entrant;
      const run = { operations: OPERATIONS, rotates };
      return row(entrant, await lab.evaluate(library, count, options, run));
    }),
    target: atMost(0),
  }));
}
