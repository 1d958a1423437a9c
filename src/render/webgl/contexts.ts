import type { GL } from './gl.js';
import { watchRareState } from './rare-state.js';
import { SharedState } from './shared-state.js';

/**
 * Browsers evict the oldest context beyond 16, and Chrome on Android beyond 8. This many viewports
 * get their own, which leaves room for the shared ones and for the page. The rest share, and copy
 * their picture out.
 */
const MAX_OWN = 4;

/** A context, and a GL state in it that no other lease can change. */
export interface Lease {
  gl: GL;
  shared: boolean;
  /** Puts this lease's state in force, until `endTurn`. Turns may nest. */
  beginTurn(): void;
  endTurn(): void;
  /** Puts it in force for the running script, unless that is in some lease's turn. */
  claim(): void;
  /** Drops the state, as is needed when the context is lost. */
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
    // The context's state is the lease's.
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
      // Where losing it frees nothing, it stays for the next viewport until it is collected.
      if (!state.userCount && !lostOnesCount()) lose(state.gl);
    },
  };
}

/** Runs `action` with the lease's state in force. */
export function inTurn<Result>(lease: Lease, action: () => Result): Result {
  lease.beginTurn();
  try {
    return action();
  } finally {
    lease.endTurn();
  }
}

/** A context on `canvas` while there is room for one, else a shared one; null without WebGL2. */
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
