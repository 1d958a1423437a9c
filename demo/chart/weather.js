// The readings come from seeded noise, so they are the same on every visit.
import { fractalNoise, noise } from '../shared/noise.js';
import { DAY, END, HOUR, START } from './time.js';

/** A wave that is 1 at `peak`, and again after each `period`. */
const wave = (day, peak, period) => Math.cos((2 * Math.PI * (day - peak)) / period);

function temperatureOn(day) {
  const season = 10 + 11 * wave(day, 200, 365);
  const spell = 20 * (fractalNoise(day / 7, 3, 6) - 0.5);
  const sunshine = 1.5 + 4.5 * noise(day / 2, 11);
  return season + spell + sunshine * wave(day, 15 / 24, 1);
}

function windOn(day) {
  const storms = (70 + 20 * wave(day, 10, 365)) * fractalNoise(day / 4, 27, 5) ** 2.5;
  return 3 + storms + 9 * noise(day * 7, 41);
}

function summariseDay(hours) {
  const values = hours.map(({ value }) => value);
  return {
    time: hours[0].time + DAY / 2,
    value: values.reduce((sum, value) => sum + value) / values.length,
    low: Math.min(...values),
    high: Math.max(...values),
  };
}

function record(valueOn) {
  const hours = [];
  const days = [];
  for (let time = START; time <= END; time += HOUR) {
    hours.push({ time, value: valueOn((time - START) / DAY) });
    if (hours.length % 24 === 0) days.push(summariseDay(hours.slice(-24)));
  }
  return { hours, days };
}

export const SERIES = {
  temperature: { unit: '°C', colour: '#ffb454', ...record(temperatureOn) },
  wind: { unit: 'km/h', colour: '#7fd6e8', ...record(windOn) },
};
