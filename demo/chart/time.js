export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
export const START = Date.UTC(2025, 0, 1);
export const END = Date.UTC(2026, 0, 1);

// Dates are in UTC, so that every visitor sees the same chart.
const formatOf = (parts) => new Intl.DateTimeFormat('en-GB', { timeZone: 'UTC', ...parts });
const month = formatOf({ month: 'short' });
const day = formatOf({ day: 'numeric', month: 'short' });
const date = formatOf({ day: 'numeric', month: 'short', year: 'numeric' });
const clock = formatOf({ hour: '2-digit', minute: '2-digit' });

export const formatHour = (time) => `${day.format(time)} ${clock.format(time)}`;

/** The ends move in a little, so that a period that stops at midnight doesn't name the next day. */
export const formatPeriod = ([from, to]) => date.formatRange(from + HOUR / 2, to - HOUR / 2);

/** Names a tick by the largest unit that starts at it. */
export function formatTick(tick) {
  if (tick.getUTCHours() !== 0) return clock.format(tick);
  return tick.getUTCDate() === 1 ? month.format(tick) : day.format(tick);
}
