type GL = WebGL2RenderingContext;
type Method = (...parameters: unknown[]) => unknown;

/** The kinds of WebGL object that have a `create…` and a `delete…` method. */
const KINDS = [
  'Buffer',
  'Framebuffer',
  'Program',
  'Query',
  'Renderbuffer',
  'Sampler',
  'Shader',
  'Texture',
  'TransformFeedback',
  'VertexArray',
] as const;

export interface BorrowedContext {
  /**
   * Forwards to the real context, but its methods can be replaced without affecting other layers.
   */
  context: GL;
  /** Deletes everything that was created through `context`. */
  release(): void;
}

/**
 * Returns an object that forwards to `gl`. It uses bound methods, because a `Proxy` would slow down
 * each of three's calls.
 */
function forwardTo(gl: GL): GL {
  const prototype: object = Object.getPrototypeOf(gl);
  const context: GL = Object.create(prototype);
  for (const [name, { value, get }] of Object.entries(
    Object.getOwnPropertyDescriptors(prototype),
  )) {
    if (get) {
      Object.defineProperty(context, name, {
        get: () => Reflect.get(gl, name),
        set: (next) => Reflect.set(gl, name, next),
      });
    } else if (typeof value === 'function' && name !== 'constructor') {
      Reflect.set(context, name, Reflect.get(gl, name).bind(gl));
    }
  }
  return context;
}

/**
 * Wraps a context that will outlive the three.js renderer. `WebGLRenderer.dispose()` doesn't delete
 * programs and some other objects, so the wrapper tracks all objects for `release` to delete.
 */
export function borrowContext(gl: GL): BorrowedContext {
  const context = forwardTo(gl);
  const created = new Map<unknown, Method>();
  for (const kind of KINDS) {
    const create = context[`create${kind}`] as Method;
    const remove = context[`delete${kind}`] as Method;
    Object.assign(context, {
      [`create${kind}`](type?: number) {
        const object = create(type);
        created.set(object, remove);
        return object;
      },
      // Delete only once: a material that is disposed after `release` still calls its old renderer.
      [`delete${kind}`](object: unknown) {
        if (created.delete(object)) remove(object);
      },
    });
  }
  return {
    // Engines store an object with this many methods as a slow dictionary, unless it is a
    // prototype.
    context: Object.create(context),
    release() {
      for (const [object, remove] of created) remove(object);
      created.clear();
    },
  };
}
