import { type AnyCamera, is3D } from '../modes/index.js';
import type { State } from './state.js';

/** Makes `next` carry on from its sibling: orbit and fly, or 2D and follow. */
export function handOver(previous: AnyCamera, next: AnyCamera): void {
  const { pose } = previous;
  const given: Record<string, unknown> = previous.store.given;
  const shared = Object.keys(previous.store.table).filter(
    (name) => name in next.store.table && !(name in pose),
  );
  next.change(Object.fromEntries(shared.map((name) => [name, given[name]])), () => {});

  // Through poses, because orbit and fly anchor their states at different points.
  const convert = (state: State): State => {
    const converted = state.slice();
    next.write(converted, previous.read(state) as object);
    return converted;
  };
  const { motion, started } = previous.pipeline;
  next.firstRequest = previous.firstRequest && convert(previous.firstRequest);
  next.pipeline.started = started;
  // In 2D the same calls give the same picture; in 3D they would not.
  next.early = (is3D(previous) ? [] : previous.early.splice(0)) as never[];
  next.pipeline.motion.eased.set(convert(motion.eased));
  next.pipeline.redirect(convert(is3D(previous) ? motion.goal : motion.request));
}
