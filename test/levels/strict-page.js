// Runs inside the frame that platform.test.js makes.
import { readLevel } from '../../src/levels.ts';
import { TMX_SAMPLE } from './samples.js';

let outcome;
try {
  outcome = readLevel(TMX_SAMPLE);
} catch (error) {
  outcome = error.message;
}
parent.dispatchEvent(new CustomEvent('level-read', { detail: JSON.stringify(outcome) }));
