import type { Vec3 } from '../../math/types.js';
import type { Collider } from '../../options/collision.js';
import { show } from '../../options/text.js';

/**
 * Calls a collider function that the page supplied. An exception or an invalid result counts as a
 * miss, and is reported once per collider.
 */
export class CheckedCollider {
  #faulty: Collider | null = null;

  /** `name` is the option that holds the collider. */
  constructor(
    readonly name: string,
    readonly reportFault: (message: string, error?: unknown) => void,
  ) {}

  /** The distance to the nearest solid within reach, or Infinity. */
  cast(
    collider: Collider,
    origin: Readonly<Vec3>,
    direction: Readonly<Vec3>,
    maxDistance: number,
  ): number {
    try {
      // Pass copies of the vectors, because the page may keep or change them.
      const distance = collider({ origin: [...origin], direction: [...direction] }, maxDistance);
      if (distance == null) return Infinity;
      if (typeof distance === 'number' && distance >= 0) {
        return distance <= maxDistance ? distance : Infinity;
      }
      this.#report(collider, `returned ${show(distance)}, not a distance from 0 or null`);
    } catch (error) {
      const reason = error instanceof Error ? error.message : show(error);
      this.#report(collider, `threw: ${reason}`, error);
    }
    return Infinity;
  }

  #report(collider: Collider, what: string, error?: unknown): void {
    if (this.#faulty === collider) return;
    this.#faulty = collider;
    this.reportFault(`${this.name} ${what}. The camera treats that as no hit.`, error);
  }
}
