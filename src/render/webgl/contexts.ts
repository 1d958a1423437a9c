export type GL = WebGL2RenderingContext;

/**
 * Browsers keep 16 contexts and evict the oldest. This many viewports get their own, which leaves
 * room for the shared ones and for the page. The rest share, and copy their picture out.
 */
const MAX_OWN = 8;

/** A context, and the way to give it back. */
export interface Lease {
  gl: GL;
  shared: boolean;
  release(): void;
}

interface Shared {
  context: WeakRef<GL>;
  users: number;
}

const sharedByAttributes = new Map<string, Shared>();
let own: WeakRef<GL>[] = [];

/** WebKit counts a lost context against the limit until it is collected. */
const lostOnesCount = (): boolean => navigator.vendor.startsWith('Apple');

function lose(gl: GL): void {
  if (!gl.isContextLost()) gl.getExtension('WEBGL_lose_context')?.loseContext();
}

function leaseOwn(canvas: HTMLCanvasElement, attributes: WebGLContextAttributes): Lease | null {
  const gl = canvas.getContext('webgl2', attributes);
  if (!gl) return null;
  const slot = new WeakRef(gl);
  own.push(slot);
  return {
    gl,
    shared: false,
    release() {
      lose(gl);
      if (!lostOnesCount()) own = own.filter((each) => each !== slot);
    },
  };
}

function leaseShared(attributes: WebGLContextAttributes): Lease | null {
  const key = JSON.stringify(attributes);
  const known = sharedByAttributes.get(key);
  const alive = known?.context.deref();
  const reuses = known && alive && !alive.isContextLost();
  const gl = reuses ? alive : document.createElement('canvas').getContext('webgl2', attributes);
  if (!gl) return null;
  const entry = reuses ? known : { context: new WeakRef(gl), users: 0 };
  sharedByAttributes.set(key, entry);
  entry.users++;
  return {
    gl,
    shared: true,
    release() {
      // Where losing it frees nothing, it stays for the next viewport until it is collected.
      if (!--entry.users && !lostOnesCount()) lose(gl);
    },
  };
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
