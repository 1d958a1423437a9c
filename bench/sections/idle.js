/* global contender, probes */
import { atMost, row } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import * as entrants from './entrants.js';

const { CAMERA_CONTROLS, D3_ZOOM, ORBIT_CONTROLS, ORBIT_ON_DEMAND, OURS, PIXI_VIEWPORT } = entrants;

const FIELD = [OURS, ORBIT_CONTROLS, ORBIT_ON_DEMAND, CAMERA_CONTROLS, PIXI_VIEWPORT, D3_ZOOM];

async function countRequests(options = {}) {
  const app = await contender.mountApp(options);
  const atRest = await probes.framesRequested();
  app.keepMoving();
  const moving = await probes.framesRequested();
  document.body.style.marginTop = '300vh';
  return { atRest, moving, offScreen: await probes.framesRequested() };
}

export async function idle(lab) {
  const counts = await mapInTurn(FIELD, ({ library, options }) =>
    lab.evaluate(library, countRequests, options),
  );
  const rows = (state) => FIELD.map((entrant, index) => row(entrant, counts[index][state]));
  const control = row({ label: 'Control: camera-viewport moving on screen' }, counts[0].moving);
  // Without a loop, a library has no way to keep moving.
  const canMove = (_, index) => counts[index].moving > 0;
  if (!control.value) throw new Error('No frame was counted even while the camera moved.');
  return [
    {
      name: 'Frames requested in a second at rest',
      unit: '',
      rows: [...rows('atRest'), control],
      target: atMost(0),
    },
    {
      name: 'Frames requested in a second, moving off screen',
      unit: '',
      rows: rows('offScreen').filter(canMove),
      target: atMost(0),
    },
  ];
}
