import { type AnyCamera, is3D } from '../modes/index.js';
import { skipMoves, stopMoves } from '../camera/endings.js';
import type { Host } from '../camera/host.js';
import { LayerRunner } from '../render/webgl/layer-setups.js';
import { Surface } from '../render/webgl/gl-canvas.js';
import type { PickType } from '../input/host.js';
import { Input } from '../input/input.js';
import type { Vec2, Vec3 } from '../math/types.js';
import { show } from '../options/text.js';
import type { viewportOptions } from '../options/viewport.js';
import { Announcer } from './controllers/announcer.js';
import { Children } from './controllers/children.js';
import { emit } from './base/events.js';
import { Layout } from '../render/layout.js';
import { Loop } from './controllers/loop.js';
import { placeMarkers } from '../render/markers.js';
import { Painter } from '../render/webgl/webgl-surface.js';
import { pickNow, type Scene, startPick } from '../render/picking.js';
import { Presence } from './controllers/size.js';
import type { RigElement } from './rig-element.js';
import { Rigs } from './controllers/rig-switch.js';
import { Stage } from './controllers/shell.js';

const TAG = '<camera-viewport>';

/** Wires a viewport's parts together, and runs its frames. */
export class Director implements Scene {
  readonly stage: Stage;
  readonly presence: Presence;
  readonly loop: Loop;
  readonly children: Children;
  readonly rigs: Rigs;
  readonly input: Input;
  readonly surface: Surface;
  readonly painter: Painter;
  readonly #layout = new Layout();
  readonly #announcer: Announcer;
  /** For each of the page's objects, the callbacks whose throwing has been reported. */
  readonly #reported = new WeakMap<object, Map<string, unknown>>();
  /** What input was last set up for. */
  #inputCamera: AnyCamera | null = null;
  #inputOptions: object | null = null;
  #inFrame = false;

  constructor(readonly element: RigElement<typeof viewportOptions>) {
    const requestFrame = (): void => this.loop.request();
    const hint = (message: string): void => console.warn(`${TAG} ${message}`);
    const isCalm = (): boolean => this.presence.prefersReducedMotion;
    const stage = (this.stage = new Stage(element));
    this.#announcer = new Announcer(element);
    this.children = new Children(element, stage.slot, requestFrame, () => this.sync());

    this.presence = new Presence(stage.element, {
      resized: () => this.#resized(),
      presenceChanged: () => this.#presenceChanged(),
    });
    this.loop = new Loop(this.presence, {
      runsItself: () => element.store.values.frameloop !== 'never',
      polls: () => this.input.gamepads.isConnected,
      poll: () => this.input.gamepads.poll(),
      frame: (dt) => this.frame(dt),
    });

    const host: Host = {
      wake: requestFrame,
      moveBegan: (pipeline) => {
        if (!this.#isRunning()) this.presence.recheck();
        if (this.#isRunning()) requestFrame();
        else skipMoves(pipeline);
      },
      isCalm,
      isHeld: () => this.input.isHeld(),
      report: (culprit, error) => {
        const { subject } = this.rigs.active.cameras.follow.store.values;
        this.#report(culprit, error, (culprit === 'subject' && subject) || {});
      },
      hint,
    };
    this.rigs = new Rigs(element.rig, this.children, host, (option, message) =>
      element.report({ message: `${TAG} ${message}`, option }),
    );

    const layers = new LayerRunner((...failure) => this.#report(...failure), hint);
    this.surface = new Surface(stage.canvas, {
      contextGone: () => layers.cleanUpAll(),
      requestFrame,
      canvasReplaced: () => this.input.pointer.cancel(),
      supportKnown: (supported) => {
        stage.showFallback(!supported);
        if (!supported) element.report({ message: `${TAG} WebGL2 is not available.` });
      },
    });
    this.painter = new Painter(this.surface, layers, this.#layout);

    this.input = new Input({
      element,
      stage: stage.element,
      canvas: () => stage.canvas,
      camera: () => this.camera,
      options: () => this.rigs.active.input,
      scale: () => this.scale,
      surfaceAt: (place) => pickNow(this, place).point as Vec3 | null,
      isCalm,
      wake: requestFrame,
      locate: (event) => stage.locate(event),
      pick: (...pick) => this.#pick(...pick),
      showHint: (byTouch) => stage.showHint(byTouch),
    });

    for (const part of [stage, this.presence, this.loop, this.children, this.input, this]) {
      element.addController(part);
    }
  }

  get camera(): AnyCamera {
    return this.rigs.active.camera;
  }

  get scale(): number {
    return this.#layout.scale;
  }

  hostConnected(): void {
    this.#inputOptions = null;
    // The parser connects the element before it has children, and a script may still add options.
    queueMicrotask(() => this.sync());
  }

  /** Waits a moment, so that a move within the page keeps the context and any flight. */
  hostDisconnected(): void {
    queueMicrotask(() => {
      if (this.element.isConnected) return;
      stopMoves(this.camera.pipeline);
      this.surface.release();
    });
  }

  /** Brings everything up to date with the options, the children and the size. */
  sync(): void {
    const { element, children, rigs, input, stage } = this;
    element.flush();
    if (children.scan()) {
      this.painter.layers.setLayers(children.layers);
      rigs.shareZones();
    }
    for (const child of children.rigs) child.flush();
    const { activeCamera, blend } = element.store.values;
    const rig = rigs.find(activeCamera);
    const { camera } = rig;

    const layout = this.#layout;
    const snaps = !is3D(camera) && camera.store.values.pixelSnap;
    layout.update(this.presence, element.store, snaps, this.surface.canvas);
    if (layout.width) {
      element.rig.resize(layout.width, layout.height, layout.pixelRatio);
      for (const child of children.rigs)
        child.rig.resize(layout.width, layout.height, layout.pixelRatio);
    }

    if (rig !== rigs.active) rigs.activate(rig, blend);
    if (camera !== this.#inputCamera) input.letGo();
    this.#inputCamera = camera;
    if (rig.input === this.#inputOptions || !element.isConnected) return;
    this.#inputOptions = rig.input;
    input.update();
    stage.describe(camera.mode, rig.input.keys && !rig.input.noControls);
  }

  /** Input, ticks, the camera's step, the picture, and events. */
  frame(dt: number, announces = true): void {
    const { element, loop, painter } = this;
    if (this.#inFrame) return loop.request();
    this.#inFrame = true;
    try {
      this.sync();
      painter.clock.time += painter.clock.dt = dt;
      const driven = this.input.advance(dt);
      const ticks = painter.layers.tick(painter.clock);
      if (ticks) this.sync();
      const { camera } = this;
      loop.satisfy();
      const moving = camera.step(dt);
      const follows = camera.mode === 'follow' && camera.store.values.subject;
      const always = element.store.values.frameloop === 'always';
      if (driven || ticks || moving || follows || always) loop.request();
      this.#announcer.note(camera);

      if (this.paint()) placeMarkers(this.children.markers, camera, this.#layout, this.surface);
      if (!announces) return;
      this.#announcer.announce(camera);
      const { activeCamera } = element.store.values;
      if (activeCamera && element.ownerDocument.readyState === 'loading') loop.request();
      else this.rigs.check(activeCamera);
    } finally {
      this.#inFrame = false;
    }
  }

  paint(): boolean {
    const { element } = this;
    return element.isConnected && this.painter.paint(this.camera, element.store.values);
  }

  depthAt(place: Vec2): number {
    const { element } = this;
    return element.isConnected ? this.painter.depthAt(place, this.camera, element.store.values) : 0;
  }

  #isRunning(): boolean {
    const { presence } = this;
    presence.measure();
    // A page that runs the frames itself may well do so off screen.
    const byPage = this.element.store.values.frameloop === 'never';
    return byPage ? presence.width * presence.height > 0 : presence.isVisible;
  }

  #resized(): void {
    this.sync();
    // Events wait for the next frame: a listener that changes the layout would make this loop.
    const byPage = this.element.store.values.frameloop === 'never';
    if (this.presence.isVisible && !byPage) this.frame(0, false);
    this.#presenceChanged();
  }

  #presenceChanged(): void {
    this.loop.request();
    if (this.#isRunning()) return;
    this.loop.pause();
    this.input.letGo();
    this.surface.sleep();
    skipMoves(this.camera.pipeline);
  }

  #pick(type: PickType, place: Vec2, originalEvent: Event, canceled = false): boolean {
    this.sync();
    const { result, close } = startPick(this, place);
    const extras = type === 'pick-up' ? { originalEvent, canceled } : { originalEvent };
    const detail = Object.assign(type === 'pick' ? { ...result } : result, extras);
    const taken = emit(this.element, type, detail);
    close();
    return taken;
  }

  /** Reports a callback of the page's once, though it may throw in every frame. */
  #report(culprit: string, error: unknown, owner: object): void {
    const reported = this.#reported.get(owner) ?? new Map<string, unknown>();
    const callback = (owner as Record<string, unknown>)[culprit];
    if (reported.has(culprit) && reported.get(culprit) === callback) return;
    this.#reported.set(owner, reported.set(culprit, callback));
    const reason = error instanceof Error ? error.message : show(error);
    this.element.report({ message: `${TAG} ${culprit} threw: ${reason}`, error });
  }
}
