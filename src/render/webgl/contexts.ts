import type { GL } from './gl.js';
import { watchRareState } from './rare-state.js';
import { SharedState } from './shared-state.js';

/**
 * The most viewports that get a context of their own. The rest share one, and copy their picture
 * out of it. Browsers evict the oldest context beyond 16, and Chrome on Android beyond 8, so this
 * leaves room for the shared contexts and for the page's.
 */
const MAX_OWN = 4;

/** The use of a context, own or shared, with a GL state that no other lease can change. */
export interface Lease {
  gl: GL;
  shared: boolean;
  /** Makes this lease's GL state current, until `endTurn`. Turns may nest. */
  beginTurn(): void;
  endTurn(): void;
  /** Makes this lease's GL state current for the running script, unless a turn is in progress. */
  claim(): void;
  /** Forgets the recorded GL state. Call it when the context is lost. */
  forgetState(): void;
  release(): void;
}

const sharedByAttributes = new Map<string, WeakRef<SharedState>>();
let own: WeakRef<GL>[] = [];

/** WebKit counts a lost context against the limit until it is collected. */
const lostOnesCount = (): boolean => navigator.vendor.startsWith('Apple');

function lose(gl: GL): void {
  if (!gl.isContextLost()) gl.getExtension('WEBGL_lose_context')?.loseContext();
}

function leaseOwn(canvas: HTMLCanvasElement, attributes: WebGLContextAttributes): Lease | null {
  const gl = canvas.getContext('webgl2', attributes);
  if (!gl) return null;
  watchRareState(gl);
  const slot = new WeakRef(gl);
  own.push(slot);
  return {
    gl,
    shared: false,
    // The context has only this user, so there is no state to swap.
    beginTurn() {},
    endTurn() {},
    claim() {},
    forgetState() {},
    release() {
      lose(gl);
      if (!lostOnesCount()) own = own.filter((each) => each !== slot);
    },
  };
}

function sharedStateFor(attributes: WebGLContextAttributes): SharedState | null {
  const key = JSON.stringify(attributes);
  const known = sharedByAttributes.get(key)?.deref();
  if (known && !known.gl.isContextLost()) return known;
  const gl = document.createElement('canvas').getContext('webgl2', attributes);
  if (!gl) return null;
  const state = new SharedState(gl);
  watchRareState(gl);
  sharedByAttributes.set(key, new WeakRef(state));
  return state;
}

function leaseShared(attributes: WebGLContextAttributes): Lease | null {
  const state = sharedStateFor(attributes);
  if (!state) return null;
  const user = state.join();
  return {
    gl: state.gl,
    shared: true,
    beginTurn: () => state.beginTurn(user),
    endTurn: () => state.endTurn(user),
    claim: () => state.claim(user),
    forgetState: () => state.clear(user),
    release() {
      state.leave(user);
      // In WebKit, losing the context frees no slot, so leave it for the next viewport until it is
      // garbage collected.
      if (!state.userCount && !lostOnesCount()) lose(state.gl);
    },
  };
}

/** Runs `action` with the lease's GL state current. */
export function inTurn<Result>(lease: Lease, action: () => Result): Result {
  lease.beginTurn();
  try {
    return action();
  } finally {
    lease.endTurn();
  }
}

/**
 * Leases a context on `canvas`, or a shared one if `mustShare` is set or `MAX_OWN` is reached.
 * Returns null if WebGL2 is not available.
 */
export function leaseContext(
  canvas: HTMLCanvasElement,
  attributes: WebGLContextAttributes,
  mustShare: boolean,
): Lease | null {
  own = own.filter((slot) => slot.deref());
  return mustShare || own.length >= MAX_OWN
    ? leaseShared(attributes)
    : leaseOwn(canvas, attributes);
}
