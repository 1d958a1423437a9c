import type { Context } from '../camera/stages.js';
import { type Changed, sameData } from '../options/store.js';

/** For how long a reported goal may come back as a write. */
const LIFETIME_MS = 1000;

/** A goal, and the camera's counters at that moment. */
interface Report {
  goal: Changed;
  time: number;
  moves: number;
  redirections: number;
}

const reportOf = (
  goal: object,
  { inputs, flights, redirections }: Context,
  time: number,
): Report => ({
  goal: goal as Changed,
  time,
  moves: inputs + flights,
  redirections,
});

/**
 * Recognises a goal that the page has stored from `camera-change` and writes back late, as a
 * framework does with bound state. Applying it would undo all the input that has come since.
 */
export class Echoes {
  #reports: Report[] = [];

  note(goal: object, context: Context): void {
    this.#expire();
    this.#reports.push(reportOf(goal, context, Date.now()));
  }

  clear(): void {
    this.#reports = [];
  }

  /** Whether a part of the goal was reported with this value, and has since moved on by itself. */
  has(part: string, value: unknown, goal: object, context: Context): boolean {
    this.#expire();
    const reports = [...this.#reports, reportOf(goal, context, 0)];
    const hasValue = (report: Report): boolean => sameData(report.goal[part], value);
    const now = reports.at(-1)!;
    // A part that has stayed as it was still belongs to a goal that is out of date.
    // And the goal that the camera is on its way to would only disturb that movement.
    const isStale = (report: Report): boolean => report.moves !== now.moves || context.busy;
    // Where the limits have changed the stretch, a zoom or a stretch from the goal would combine
    // with the other one from the request, and so change the scale of y.
    const splitsScales =
      (part === 'zoom' || part === 'stretch') && context.request.stretch !== context.goal.stretch;
    if (hasValue(now))
      return this.#reports.some((each) => hasValue(each) && (splitsScales || isStale(each)));
    return reports.some((report, at) => {
      const next = reports[at + 1];
      if (!hasValue(report) || hasValue(next)) return false;
      // With no redirection, it was a driver that moved the goal, such as auto-rotation.
      return next.moves !== report.moves || next.redirections === report.redirections;
    });
  }

  #expire(): void {
    const oldest = Date.now() - LIFETIME_MS;
    while (this.#reports[0]?.time < oldest) this.#reports.shift();
  }
}
