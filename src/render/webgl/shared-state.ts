import type { GL } from './gl.js';
import { callNative, StateRecord } from './state-record.js';
import { type Call, stateSetters } from './state-setters.js';

/** The kinds of WebGL object that can be bound to a context. */
const BINDABLE = [
  'Buffer',
  'Framebuffer',
  'Program',
  'Renderbuffer',
  'Sampler',
  'Texture',
  'TransformFeedback',
  'VertexArray',
] as const;

/**
 * Gives each user of a shared context its own GL state. It wraps the context's setters to record
 * their calls, and swaps one user's record for another's when the turn changes.
 */
export class SharedState {
  readonly #users = new Set<StateRecord>();
  readonly #creators = new WeakMap<object, StateRecord>();
  readonly #deleted = new WeakSet<object>();
  /** The record that is applied to the context now. Calls from no known user get a record too. */
  #current: StateRecord;
  /** The users whose turn it is, innermost last: a layer may make another viewport draw. */
  readonly #turns: StateRecord[] = [];
  /** Whether calls made outside any turn go to `#current`. It is reset in the next microtask. */
  #isClaimed = false;

  constructor(readonly gl: GL) {
    this.#current = this.#newRecord();
    this.#watchSetters();
    this.#watchObjects();
  }

  get userCount(): number {
    return this.#users.size;
  }

  join(): StateRecord {
    const user = this.#newRecord();
    this.#users.add(user);
    return user;
  }

  leave(user: StateRecord): void {
    this.clear(user);
    this.#users.delete(user);
  }

  /** Resets a user's state to that of a new context, and ends its turns. */
  clear(user: StateRecord): void {
    while (this.#turns.includes(user)) this.endTurn(user);
    if (this.#current === user) this.#switchTo(this.#newRecord());
    user.clear();
  }

  beginTurn(user: StateRecord): void {
    this.#turns.push(user);
    this.#switchTo(user);
  }

  endTurn(user: StateRecord): void {
    const turns = this.#turns;
    if (turns.includes(user)) turns.splice(turns.lastIndexOf(user), 1);
    if (turns.length) this.#switchTo(turns[turns.length - 1]);
  }

  /** Outside any turn, attributes the GL calls of the running script to this user. */
  claim(user: StateRecord): void {
    if (this.#turns.length) return;
    this.#switchTo(user);
    if (!this.#isClaimed) queueMicrotask(() => (this.#isClaimed = false));
    this.#isClaimed = true;
  }

  #newRecord(): StateRecord {
    return new StateRecord(this.gl, this.#deleted);
  }

  #switchTo(user: StateRecord): void {
    // While the context is lost, use a throwaway record: nothing set or created now is valid after
    // a restore.
    const record = this.gl.isContextLost() ? this.#newRecord() : user;
    if (record === this.#current) return;
    this.#current.withdraw();
    if (this.#users.has(record)) record.createDefaults();
    this.#current = record;
    record.apply();
  }

  /**
   * Returns the record that a call with these arguments belongs to. A call outside any turn, as in
   * an image's `load` handler, belongs to the user that created the WebGL object passed to it.
   * Until a script passes such an object, its calls go to a temporary record, which that user then
   * takes over.
   */
  #recordFor(values: unknown[]): StateRecord {
    if (this.#turns.length) return this.#current;
    const users = this.#users;
    const creators = values.map((value) => this.#creators.get(value as object));
    const [caller] = users.size === 1 ? users : creators.filter((each) => each && users.has(each));
    if (caller) {
      const keptApart = this.#isClaimed && !users.has(this.#current) ? this.#current : null;
      this.claim(caller);
      if (keptApart) this.#current.takeOver(keptApart);
    } else if (!this.#isClaimed) {
      this.claim(this.#newRecord());
    }
    return this.#current;
  }

  #replace(method: keyof GL, replacement: (...values: never[]) => unknown): void {
    Object.defineProperty(this.gl, method, {
      value: replacement,
      writable: true,
      configurable: true,
    });
  }

  #watchSetters(): void {
    const { gl } = this;
    for (const [method, setter] of stateSetters(gl)) {
      this.#replace(method, (...values) =>
        this.#recordFor(values).set([method, ...values], setter),
      );
    }
    this.#replace('activeTexture', (unit: GLenum) => this.#recordFor([]).setActiveTexture(unit));
    this.#replace('beginTransformFeedback', (mode: GLenum) => {
      this.#recordFor([]).noteFeedback();
      callNative(gl, ['beginTransformFeedback', mode]);
    });
    this.#replace('getParameter', (name: GLenum) => {
      const value = callNative(gl, ['getParameter', name]);
      return this.#current.isStandIn(value) ? null : value;
    });
  }

  #watchObjects(): void {
    const { gl } = this;
    for (const kind of BINDABLE) {
      const create: Call = [`create${kind}`];
      this.#replace(create[0], () => {
        const object = callNative(gl, create);
        if (object) this.#creators.set(object, this.#recordFor([]));
        return object;
      });
      this.#replace(`delete${kind}`, (object: object | null) => {
        if (object) this.#current.delete(`delete${kind}`, object);
      });
    }
  }
}
