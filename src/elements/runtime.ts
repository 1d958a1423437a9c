import type { ReactiveController } from '@lit/reactive-element';
import type { CameraController } from '../camera/camera-controller.js';
import { CONTROLLER } from '../camera/keys.js';
import { SkipPacer } from '../camera/skip-pacer.js';
import type { Content } from '../modes/camera-set.js';
import type { Store } from '../options/store.js';
import type { viewportOptions } from '../options/viewport.js';
import type { Mode } from '../options/words.js';
import type { Shot } from '../render/frame.js';
import { Layout } from '../render/layout.js';
import { Picture } from '../render/picture.js';
import { type FrameStamp, Scene } from '../render/scene.js';
import { SETTINGS_CHANGE } from './base/events.js';
import { OPTIONS, PLACER } from './base/keys.js';
import type { OptionElement } from './base/option-element.js';
import { flushWritesOf } from './base/option-writes.js';
import { registry } from './base/registry.js';
import { CameraEvents } from './camera-events.js';
import type { CameraHolder } from './camera-holder.js';
import { shareZones } from './child-zones.js';
import { contentOf } from './content-limits.js';
import { ChildrenController } from './controllers/children.js';
import { InputController } from './controllers/input.js';
import { LayerSourceController } from './controllers/layer-source.js';
import { LoopController } from './controllers/loop.js';
import type { MarkersController } from './controllers/markers.js';
import { MissingImportsController } from './controllers/missing-imports.js';
import { PrintController } from './controllers/print.js';
import { ReducedMotionController } from './controllers/reduced-motion.js';
import { ShellController } from './controllers/shell.js';
import { SizeController } from './controllers/size.js';
import { VisibilityController } from './controllers/visibility.js';
import { revealAfterTab, revealForUser } from './focus-reveal.js';
import { Link } from './link.js';
import { Reporter } from './reporter.js';
import { camerasOf, RigSwitch } from './rig-switch.js';

/** Creates and connects a viewport's controllers, and runs each frame through them. */
export class Runtime implements ReactiveController {
  readonly shell: ShellController;
  readonly size: SizeController;
  readonly visibility: VisibilityController;
  readonly loop: LoopController;
  readonly children: ChildrenController;
  readonly rigs: RigSwitch;
  readonly scene: Scene;
  readonly picture: Picture;
  readonly input: InputController;
  readonly layout = new Layout();
  /** Called in each frame, after the camera's step and before anything is drawn. */
  readonly frameListeners = new Set<() => void>();

  readonly #store: Store<typeof viewportOptions>;
  readonly #source: LayerSourceController;
  readonly #missing: MissingImportsController;
  readonly #events: CameraEvents;
  readonly #link: Link;
  #markers: MarkersController | undefined;
  readonly #measureContent = (): Content => contentOf(this.scene);
  /** Whether the size, the layers, the imports or an option have changed since `#refresh`. */
  #isStale = true;
  /** Whether the active mode has been imported. No frame runs until it has. */
  #isReady = false;
  #inFrame = false;
  #isMoving = false;
  /** The camera that was last stepped, and its `redirections` count right after that step. */
  #stepped: CameraController | null = null;
  #redirections = 0;
  /** The camera's `cuts` count when it last asked for a frame. */
  #cuts: number | undefined;

  constructor(readonly element: OptionElement<CameraHolder<typeof viewportOptions>>) {
    const { store, cameras } = element[OPTIONS].holder;
    const { report, reportFault, hint } = new Reporter(element);
    const requestFrame = (): void => this.loop.request();
    const markStale = (): void => void (this.#isStale = true);
    const sync = (): void => this.sync();
    const presenceChanged = (): void => this.#presenceChanged();
    const runsItself = (): boolean => this.#runsItself;
    const prefersReducedMotion = (): boolean => reducedMotion.isPreferred;
    this.#store = store;
    this.#events = new CameraEvents(element, () => this.rigs.active.noteReport());

    this.#link = new Link(element, {
      isRunning: () => this.#isRunningAsMeasured,
      wake: requestFrame,
    });

    const shell = (this.shell = new ShellController(element));
    this.size = new SizeController(element, shell.stage, {
      measured: markStale,
      resized: () => this.#resized(),
      pixelRatioChanged: presenceChanged,
    });
    this.visibility = new VisibilityController(element, this.size, presenceChanged);
    const reducedMotion = new ReducedMotionController(element, presenceChanged);
    this.loop = new LoopController(element, this.visibility, {
      runsItself,
      polls: () => this.#isReady && this.input.devices.gamepads.isConnected,
      poll: () => this.#isReady && this.input.devices.gamepads.poll(),
      step: (dt, time) => this.#exclusively(() => this.#step(dt, time)),
      draw: () => this.#exclusively(() => this.#drawInLoop()),
    });
    const scene = (this.scene = new Scene({
      requestFrame,
      layersChanged: markStale,
      sceneChanged: () => this.#controllerInUse?.sceneChanged(),
      runsItself,
      isLooping: () => this.#runsItself && this.#isReady && this.visibility.isVisible,
      report,
      reportFault,
      hint,
    }));
    this.children = new ChildrenController(element, shell.slot, {
      requestFrame,
      layersChanged: () => scene.redrawAll(),
      layerLeft: sync,
    });
    this.#source = new LayerSourceController(element, scene, () => store.values.layersFrom);
    this.#missing = new MissingImportsController(element, this.children, () => this.#neededModes());
    const rigs = (this.rigs = new RigSwitch(cameras, this.children, {
      wake: () => this.#cameraChanged(),
      settingsChanged: () => this.invalidate(),
      willStep: () => this.#willStep(),
      settleSkipped: new SkipPacer().settle,
      prefersReducedMotion,
      isLoading: () => element.ownerDocument.readyState !== 'complete',
      isHeld: () => this.input.devices.isHeld(),
      isPressed: () => this.input.devices.isPressed(),
      willMove: () => this.#willMove(),
      report,
      reportFault,
      hint,
    }));
    const picture = (this.picture = new Picture(scene, {
      shot: () => this.#shot(),
      canDraw: () => this.#isReady && element.isConnected && this.layout.width > 0,
      borrowed: shell.borrowed,
      hasFallback: () => shell.hasFallback,
      resolveColor: (color) => shell.resolveColor(color),
      noteSurfaces: (hasAny) => shell.noteSurfaces(hasAny),
      options: () => store.values,
      reportFault,
    }));
    const surroundings = { shell, picture, rigs, prefersReducedMotion, requestFrame, sync };
    this.input = new InputController(element, surroundings);
    new PrintController(element, () => {
      this.size.measure();
      this.sync();
      this.#paint(false);
    });
    revealAfterTab(this);
    element.addController(this);
  }

  hostConnected(): void {
    this.#isStale = true;
    registry.listeners.add(this.#imported);
    // Sync later: the parser connects the element before it has children, and a script may still
    // add options.
    queueMicrotask(() => this.sync());
  }

  /**
   * Cleans up in a microtask, so that an element that is only moved within the page keeps its WebGL
   * context and any flight.
   */
  hostDisconnected(): void {
    registry.listeners.delete(this.#imported);
    queueMicrotask(() => {
      if (this.element.isConnected) return;
      this.#updateLink();
      this.#controllerInUse?.stopTimed();
      this.#source.sync();
      this.picture.release();
    });
  }

  /**
   * The active camera, if the browser may move it to bring something into view. One that follows a
   * subject is under the game's control.
   */
  get scrollableCamera(): CameraController | null {
    this.sync();
    const { current, input } = this.rigs.active;
    const controller = current?.[CONTROLLER];
    return !controller || input.noControls || controller.watches ? null : controller;
  }

  /** Marks everything that is computed from the options as stale, and requests a frame. */
  invalidate(): void {
    this.#isStale = true;
    this.loop.request();
  }

  /**
   * Applies pending option writes, and updates whatever has been marked stale. Measuring changed
   * HTML content forces a layout, so callers that only query the picture on screen pass false.
   */
  sync(measuresContent = true): void {
    const { children } = this;
    this.element[OPTIONS].flush();
    for (const rig of children.rigs) rig[OPTIONS].flush();
    flushWritesOf('zone');
    if (children.scan()) this.#takeChildren();
    this.#source.sync();
    if (this.#isStale) this.#refresh();
    else if (measuresContent) {
      for (const cameras of this.rigs.all) cameras.followContent(this.#measureContent);
    }
    this.#link.member?.follow();
  }

  /** Runs a whole frame now, outside the animation loop. */
  frame(dt: number, firesEvents = true): void {
    this.#exclusively(() => {
      this.#step(dt, null);
      this.#draw(false, firesEvents);
    });
  }

  /**
   * Runs the loop's frame now, if there is work for it, for a page whose own loop needs the result.
   * `dt` is by default the time that has passed. Call `sync` first.
   */
  advance(dt: number | null): void {
    if (this.#inFrame) return;
    const seconds = this.loop.takeOver(dt);
    if (this.loop.isWanted || (this.#isReady && this.input.devices.gamepads.poll()))
      this.frame(seconds);
  }

  /**
   * Called when a mode or WebGL has been imported. It syncs in a microtask, to wait for the page's
   * other imports, which run in the same task.
   */
  readonly #imported = (): void => {
    this.invalidate();
    queueMicrotask(() => this.sync());
  };

  get #controllerInUse(): CameraController | undefined {
    return this.rigs.active.inUse?.[CONTROLLER];
  }

  /** The modes that must be imported. A viewport that uses a rig doesn't need its own mode. */
  #neededModes(): Mode[] {
    const { children, rigs } = this;
    const usesOwn =
      rigs.active === rigs.own && !(this.#store.values.activeCamera && rigs.awaitsRig);
    return (usesOwn ? rigs.all : children.rigs.map(camerasOf)).map(({ mode }) => mode);
  }

  #takeChildren(): void {
    const { children } = this;
    this.scene.setLayers(children.layers);
    this.#markers ??= children.markers[0]?.[PLACER](
      this.element,
      this.shell,
      this.size,
      (element) => revealForUser(element, this),
    );
    this.#markers?.setElements(children.markers);
    shareZones(this.rigs.own, children);
  }

  /** Recomputes the surfaces, the layout, the active camera and its input. */
  #refresh(): void {
    const { rigs, picture, layout, shell } = this;
    const { activeCamera, blend } = this.#store.values;
    this.#isStale = false;
    if (registry.WebGLSurface) {
      picture.webgl ??= new registry.WebGLSurface(shell.canvas, this.scene, {
        options: () => this.#store.values,
        canvasReplaced: () => this.input.devices.pointer.reset(),
        supportKnown: (supported) => shell.noteSupport(supported),
      });
    }
    picture.sync();

    const wanted = rigs.find(activeCamera);
    const camera = wanted.current;
    layout.update(this.size, this.#store, !!camera?.[CONTROLLER].context.view.snapsToPixels);
    shell.showArea(layout);
    for (const cameras of rigs.all) cameras.fitTo(layout, this.#measureContent);
    rigs.activate(wanted, blend);
    this.#updateLink();
    this.input.sync();
    this.#missing.check();
    this.#isReady = !!camera;
    this.element.dispatchEvent(new Event(SETTINGS_CHANGE));
  }

  #updateLink(): void {
    const { link, linkAxes } = this.#store.values;
    this.#link.update(link, linkAxes, this.rigs.active.current?.[CONTROLLER]);
  }

  /**
   * Runs `work`, unless a page's callback asked for it in the middle of another frame. In that case
   * it requests the next frame instead.
   */
  #exclusively(work: () => void): void {
    if (this.#inFrame) return this.loop.request();
    this.#inFrame = true;
    try {
      work();
    } finally {
      this.#inFrame = false;
    }
  }

  /** The first half of a frame: input, the layers' ticks, and the camera's step. */
  #step(dt: number, stamp: FrameStamp): void {
    const { devices } = this.input;
    this.sync();
    if (!this.#isReady) return this.loop.satisfy();
    const driven = devices.advance(dt);
    const ticks = this.scene.advance(dt, stamp);
    if (ticks) this.sync();
    this.loop.satisfy();
    const controller = (this.#stepped = this.rigs.camera[CONTROLLER]);
    const moving = controller.step(dt);
    this.#redirections = controller.context.redirections;
    this.#link.member?.noteChange();
    devices.afterStep();
    const always = this.#store.values.frameloop === 'always';
    if (driven || ticks || moving || controller.watches || always) this.loop.request();
    this.#isMoving = moving || devices.isHeld();
  }

  /**
   * Draws a frame of the loop. Another viewport's callbacks may have moved or switched this camera
   * since its step; if so, the camera is first stepped again with a `dt` of 0.
   */
  #drawInLoop(): void {
    this.sync(false);
    const controller = this.#controllerInUse;
    const isAsStepped =
      controller === this.#stepped && controller.context.redirections === this.#redirections;
    if (this.#isReady && !isAsStepped) controller?.step(0);
    this.#draw(true, true);
  }

  /** The second half of a frame: the picture, the markers, and the events. */
  #draw(isLoopFrame: boolean, firesEvents: boolean): void {
    if (this.#isReady) {
      const { camera } = this.rigs;
      for (const listener of this.frameListeners) listener();
      this.#events.note(camera);
      this.#paint(isLoopFrame);
      if (firesEvents) this.#events.announce(camera);
    }
    if (firesEvents) this.#checkNames();
  }

  #shot(): Shot {
    const { buffer, scale } = this.layout;
    const { camera } = this.rigs;
    return { viewport: this.element, camera, buffer, scale, isMoving: this.#isMoving };
  }

  #paint(isLoopFrame: boolean): void {
    const { picture } = this;
    picture.draw();
    if (!picture.activeWebGL) this.shell.hideFallback();
    if (!this.#markers || !picture.shows) return;
    const isLast = this.#runsItself && !this.loop.isWanted && !this.#isMoving;
    this.#markers.place(picture, this.layout, { isLast, isLoopFrame });
  }

  /**
   * Reports an invalid `active-camera` or `layers-from`. It waits while the page is loading,
   * because the parser may not have reached the element that is named.
   */
  #checkNames(): void {
    const { activeCamera, layersFrom } = this.#store.values;
    const hasNames = activeCamera || layersFrom;
    if (hasNames && this.element.ownerDocument.readyState === 'loading') return this.loop.request();
    this.rigs.check(activeCamera);
    this.#source.check();
  }

  get #runsItself(): boolean {
    return this.#store.values.frameloop !== 'never';
  }

  #isRunning(): boolean {
    this.size.measure();
    return this.#isRunningAsMeasured;
  }

  get #isRunningAsMeasured(): boolean {
    // Under `frameloop="never"` the page may run frames off screen, so only the size matters.
    return this.#runsItself ? this.visibility.isVisible : this.size.hasSize;
  }

  #willStep(): boolean {
    if (!this.#isRunning()) this.visibility.recheck();
    this.loop.request();
    return this.#isRunning();
  }

  #cameraChanged(): void {
    this.loop.request();
    this.#link.member?.noteChange();
    const cuts = this.#controllerInUse?.context.cuts;
    if (cuts === this.#cuts) return;
    this.#cuts = cuts;
    if (this.#isReady && this.#runsItself && !this.#inFrame) this.picture.showCut();
  }

  #willMove(): void {
    const { active } = this.rigs;
    if (!this.input.devices.isHeld()) this.picture.willMove();
    active.followContent(() => contentOf(this.scene, active.inUse?.[CONTROLLER].context));
  }

  #resized(): void {
    this.sync();
    // Redraw now, but leave events to the next frame: a listener that changed the layout would
    // cause a ResizeObserver loop.
    if (this.visibility.isVisible && this.#runsItself) this.frame(0, false);
    this.#presenceChanged();
  }

  #presenceChanged(): void {
    this.loop.request();
    if (this.#isRunning()) return;
    this.loop.pause();
    this.input.devices.stop();
    this.picture.sleep();
    this.#controllerInUse?.skipTimed();
    this.#link.member?.noteChange();
  }
}
