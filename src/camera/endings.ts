// Ways in which a host ends what a camera is doing.
import { Visit } from './transitions/flight.js';
import type { Pipeline } from './pipeline.js';

/** Skips the easing toward changes that were made while nobody looked. */
export function catchUp(pipeline: Pipeline): void {
  pipeline.motion.arrive();
  pipeline.source = 'api';
  pipeline.present();
}

/** Ends everything timed where it would have ended, for when no steps will come. */
export function skipMoves(pipeline: Pipeline): void {
  const { move, blend, shake } = pipeline;
  for (const timed of [move, blend, shake]) timed?.end(true);
  // The page's story may hang on the hold function, so it runs even when nobody watches.
  if (move instanceof Visit && move.leg === 'out') move.arrive(pipeline.host);
  pipeline.present();
}

/** Cuts everything timed short. A flight stays where it has got to. */
export function stopMoves(pipeline: Pipeline): void {
  const { motion, move } = pipeline;
  pipeline.blend?.end(false);
  pipeline.shake?.end(false);
  if (move) pipeline.redirect(move.ownsGoal ? motion.eased : motion.request);
  else pipeline.present();
}
