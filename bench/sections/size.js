import { SIZE_JOBS } from '../budgets.js';
import { row, shareOfPeer } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import { esbuildSize, jobSize, viteSize } from '../support/sizes.js';
import { APPS } from './apps.js';
import { OURS } from './entrants.js';

export async function size({ dist }) {
  const jobs = await mapInTurn(APPS, async ({ peers = [], target, ...app }) => {
    const theirs = await mapInTurn(peers, async ([entrant, imports]) =>
      row(entrant, await viteSize(dist, imports)),
    );
    const rows = [row(OURS, await jobSize(dist, app)), ...theirs];
    return { name: `${app.name}, gzipped`, unit: 'B', rows, target };
  });
  const bundlers = await mapInTurn(
    [SIZE_JOBS.picture, SIZE_JOBS.orbit],
    async ({ name, imports }) => ({
      name: `${name}, under esbuild`,
      unit: 'B',
      rows: [
        row({ label: 'esbuild' }, await esbuildSize(dist, imports)),
        row({ label: 'Vite' }, await viteSize(dist, imports)),
      ],
      target: shareOfPeer(1.1),
    }),
  );
  return [...jobs, ...bundlers];
}
