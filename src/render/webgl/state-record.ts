import type { GL } from './gl.js';
import { pauseFeedback } from './feedback.js';
import type { Call, Setter } from './state-setters.js';

interface Change {
  call: Call;
  setter: Setter;
  /** The texture unit that was active, where the call depends on it. */
  unit?: GLenum;
}

/** Calls the browser's own method, bypassing any wrapper on the context object. */
export function callNative(gl: GL, [method, ...values]: Call): unknown {
  return Object.getPrototypeOf(gl)[method].apply(gl, values);
}

/** Copies an array argument, because the caller may reuse the array. */
const copyOf = (value: unknown): unknown =>
  Array.isArray(value) || ArrayBuffer.isView(value) ? Array.from(value as number[]) : value;

/**
 * One user's state in a shared context, kept as the calls that made it. Reading it back instead
 * would take hundreds of `getParameter` calls, many of which wait for the GPU.
 */
export class StateRecord {
  /**
   * The last call for each piece of state, oldest first. The order matters, because setters such as
   * `blendFunc` and `blendFuncSeparate` overlap.
   */
  readonly #changes = new Map<string, Change>();
  #unit: GLenum;
  /**
   * This user's substitutes for the default vertex array and transform feedback, of which a context
   * has only one each.
   */
  #vertexArray: WebGLVertexArrayObject | null = null;
  #feedback: WebGLTransformFeedback | null = null;
  #program: unknown = null;
  #deletesProgram = false;
  #usesFeedback = false;
  #resumesFeedback = false;

  constructor(
    readonly gl: GL,
    /** The objects of the context that have been deleted, and so can't be bound again. */
    readonly deleted: WeakSet<object>,
  ) {
    this.#unit = gl.TEXTURE0;
  }

  /** Makes a call on the context, and records it. */
  set(call: Call, setter: Setter): void {
    const { gl } = this;
    const [method, target] = call;
    this.#send(call);
    if (method === 'useProgram') this.#noteProgram(target);
    // These bindings need no record: the bound vertex array stores its index buffer, and the bound
    // transform feedback its output buffers.
    if (method === 'bindBuffer' && target === gl.ELEMENT_ARRAY_BUFFER) return;
    const isOutput = method.startsWith('bindBuffer') && target === gl.TRANSFORM_FEEDBACK_BUFFER;
    if (isOutput && method !== 'bindBuffer') {
      const undo = (): Call => ['bindBuffer', target, null];
      return this.set(['bindBuffer', target, call[3]], { selectors: 1, undo });
    }
    const unit = method === 'bindTexture' ? this.#unit : undefined;
    const key = `${call.slice(0, 1 + setter.selectors)} ${unit}`;
    this.#changes.delete(key);
    this.#changes.set(key, { call: call.map(copyOf) as Call, setter, unit });
  }

  setActiveTexture(unit: GLenum): void {
    this.#unit = unit;
    this.#send(['activeTexture', unit]);
  }

  noteFeedback(): void {
    this.#usesFeedback = true;
  }

  delete(method: keyof GL, object: object): void {
    // GL keeps a deleted program alive while it is current, but another user's turn would end that.
    // So put off the deletion until this user switches programs.
    if (method === 'deleteProgram' && object === this.#program) {
      this.#deletesProgram = true;
      return;
    }
    callNative(this.gl, [method, object]);
    this.deleted.add(object);
    // Deleting a bound object binds the context's own default, so bind this user's substitute.
    for (const { call } of this.#changes.values()) {
      const hasStandIn = call[0] === 'bindVertexArray' || call[0] === 'bindTransformFeedback';
      if (hasStandIn && call.includes(object)) this.#send(call);
    }
  }

  isStandIn(object: unknown): boolean {
    return object === this.#vertexArray || object === this.#feedback;
  }

  /** Creates the substitute default objects. Without them, the record uses the context's own. */
  createDefaults(): void {
    this.#vertexArray ??= callNative(this.gl, ['createVertexArray']) as WebGLVertexArrayObject;
    this.#feedback ??= callNative(this.gl, ['createTransformFeedback']) as WebGLTransformFeedback;
  }

  /** Replays the recorded calls. The context must be in its initial state. */
  apply(): void {
    this.#send(['bindVertexArray', null]);
    this.#send(['bindTransformFeedback', this.gl.TRANSFORM_FEEDBACK, null]);
    for (const { call, unit } of this.#changes.values()) {
      if (unit) this.#send(['activeTexture', unit]);
      this.#send(call);
    }
    this.#send(['activeTexture', this.#unit]);
    if (this.#resumesFeedback) this.gl.resumeTransformFeedback();
  }

  /** Undoes the recorded calls, which returns the context to its initial state. */
  withdraw(): void {
    this.#resumesFeedback = this.#usesFeedback && pauseFeedback(this.gl);
    for (const { call, setter, unit } of this.#changes.values()) {
      if (unit) this.#send(['activeTexture', unit]);
      this.#send(setter.undo(call.slice(1, 1 + setter.selectors)));
    }
  }

  /** Replays another record's calls, and records them as this user's. */
  takeOver(other: StateRecord): void {
    const active = other.#unit === this.gl.TEXTURE0 ? this.#unit : other.#unit;
    for (const { call, setter, unit } of other.#changes.values()) {
      if (unit) this.setActiveTexture(unit);
      this.set(call, setter);
    }
    this.setActiveTexture(active);
  }

  /** Forgets all recorded state. `withdraw` must have been called first. */
  clear(): void {
    const { gl } = this;
    if (this.#vertexArray) callNative(gl, ['deleteVertexArray', this.#vertexArray]);
    if (this.#feedback) callNative(gl, ['deleteTransformFeedback', this.#feedback]);
    this.#vertexArray = this.#feedback = null;
    this.#usesFeedback = this.#resumesFeedback = false;
    this.#unit = gl.TEXTURE0;
    this.#changes.clear();
    this.#noteProgram(null);
  }

  #noteProgram(program: unknown): void {
    const previous = this.#program;
    this.#program = program;
    if (program === previous || !this.#deletesProgram) return;
    this.#deletesProgram = false;
    this.delete('deleteProgram', previous as WebGLProgram);
  }

  #send(call: Call): void {
    const sent = call.map((value) => (this.deleted.has(value as object) ? null : value)) as Call;
    if (call[0] === 'bindVertexArray') sent[1] ??= this.#vertexArray;
    if (call[0] === 'bindTransformFeedback') sent[2] ??= this.#feedback;
    callNative(this.gl, sent);
  }
}
