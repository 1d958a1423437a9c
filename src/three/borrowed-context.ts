type GL = WebGL2RenderingContext;
type Method = (...parameters: unknown[]) => unknown;

/** What has a `create…` and a `delete…` method. */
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
  /** Acts as the real context does, but its methods can be replaced without affecting other layers. */
  context: GL;
  /** Deletes everything that was created through `context`. */
  release(): void;
}

/** Bound methods, because a `Proxy` would slow down each of three's calls. */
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
 * A stand-in for a context that outlives the renderer. `WebGLRenderer.dispose()` leaves programs
 * and more to the end of the context, so the stand-in keeps a list.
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
      // A material that is disposed later still calls its old renderer.
      [`delete${kind}`](object: unknown) {
        if (created.delete(object)) remove(object);
      },
    });
  }
  return {
    // An object with so many methods is a slow dictionary, unless it serves as a prototype.
    context: Object.create(context),
    release() {
      for (const [object, remove] of created) remove(object);
      created.clear();
    },
  };
}
