import type { ReactiveController } from 'lit';
import type { Store } from '../options/store.js';
import type { viewportOptions } from '../options/viewport.js';
import type { Clock } from '../render/frame.js';
import { tickLayers } from '../render/layer.js';
import { Layout } from '../render/layout.js';
import { placeMarkers } from '../render/markers.js';
import { Picture } from '../render/picture.js';
import { WebGLSurface } from '../render/webgl/webgl-surface.js';
import { Announcer } from './announcer.js';
import { OPTIONS } from './base/keys.js';
import type { OptionElement } from './base/option-element.js';
import type { CameraHolder } from './camera-holder.js';
import { shareZones } from './child-zones.js';
import { ChildrenController } from './controllers/children.js';
import { InputController } from './controllers/input.js';
import { LoopController } from './controllers/loop.js';
import { ReducedMotionController } from './controllers/reduced-motion.js';
import { ShellController } from './controllers/shell.js';
import { SizeController } from './controllers/size.js';
import { VisibilityController } from './controllers/visibility.js';
import { Reporter } from './reporter.js';
import { camerasOf, RigSwitch } from './rig-switch.js';

/** Puts a viewport's controllers together, and takes each frame through them. */
export class Runtime implements ReactiveController {
  readonly shell: ShellController;
  readonly size: SizeController;
  readonly visibility: VisibilityController;
  readonly loop: LoopController;
  readonly children: ChildrenController;
  readonly rigs: RigSwitch;
  readonly webgl: WebGLSurface;
  readonly picture: Picture;
  readonly input: InputController;

  readonly #store: Store<typeof viewportOptions>;
  readonly #layout = new Layout();
  readonly #clock: Clock = { time: 0, dt: 0 };
  readonly #reporter: Reporter;
  readonly #announcer: Announcer;
  #inFrame = false;

  constructor(readonly element: OptionElement<CameraHolder<typeof viewportOptions>>) {
    const { store, cameras } = element[OPTIONS].holder;
    const { report, complain, hint } = (this.#reporter = new Reporter(element));
    const requestFrame = (): void => this.loop.request();
    const sync = (): void => this.sync();
    const presenceChanged = (): void => this.#presenceChanged();
    const isCalm = (): boolean => reducedMotion.isPreferred;
    this.#store = store;
    this.#announcer = new Announcer(element);

    const shell = (this.shell = new ShellController(element));
    this.size = new SizeController(element, shell.stage, {
      resized: () => this.#resized(),
      pixelRatioChanged: presenceChanged,
    });
    this.visibility = new VisibilityController(element, this.size, presenceChanged);
    const reducedMotion = new ReducedMotionController(element, presenceChanged);
    this.loop = new LoopController(element, this.visibility, {
      runsItself: () => this.#runsItself,
      polls: () => this.input.devices.gamepads.isConnected,
      poll: () => this.input.devices.gamepads.poll(),
      frame: (dt) => this.frame(dt),
    });
    this.children = new ChildrenController(element, shell.slot, requestFrame, sync);
    this.rigs = new RigSwitch(cameras, this.children, {
      wake: requestFrame,
      willStep: () => this.#willStep(),
      isCalm,
      isHeld: () => this.input.devices.isHeld(),
      report,
      complain,
      hint,
    });
    this.webgl = new WebGLSurface(shell.canvas, {
      layout: this.#layout,
      options: () => store.values,
      canvasReplaced: () => this.input.devices.pointer.cancel(),
      supportKnown: (supported) => shell.noteSupport(supported),
      requestFrame,
      report,
      hint,
    });
    this.picture = new Picture(
      [this.webgl],
      this.#layout,
      () => ({ camera: this.rigs.active.camera, clock: this.#clock }),
      () => element.isConnected,
    );
    this.input = new InputController(element, {
      shell,
      picture: this.picture,
      cameras: () => this.rigs.active,
      isCalm,
      requestFrame,
      sync,
    });
    element.addController(this);
  }

  hostConnected(): void {
    // The parser connects the element before it has children, and a script may still add options.
    queueMicrotask(() => this.sync());
  }

  /** Waits a moment, so that a move within the page keeps the context and any flight. */
  hostDisconnected(): void {
    queueMicrotask(() => {
      if (this.element.isConnected) return;
      this.rigs.active.operator.stopTimed();
      this.picture.release();
    });
  }

  /** Brings everything up to date with the options, the children and the size. */
  sync(): void {
    const { children, rigs } = this;
    this.element[OPTIONS].flush();
    if (children.scan()) {
      this.picture.setLayers(children.layers);
      shareZones(rigs.own, children);
    }
    const all = [rigs.own, ...children.rigs.map(camerasOf)];
    const { activeCamera, blend } = this.#store.values;
    const wanted = rigs.find(activeCamera);

    const layout = this.#layout;
    const { snapsToPixels } = wanted.operator.context.view;
    layout.update(this.size, this.#store, snapsToPixels, this.shell.canvas);
    for (const cameras of all) {
      cameras.setInset(layout.inset);
      if (layout.width) cameras.resize(layout.width, layout.height, layout.pixelRatio);
    }
    if (wanted !== rigs.active) rigs.activate(wanted, blend);
    this.input.sync();
  }

  /** Input, ticks, the camera's step, the picture, markers, and events. */
  frame(dt: number, announces = true): void {
    if (this.#inFrame) return this.loop.request();
    this.#inFrame = true;
    try {
      this.#advance(dt);
      const { camera } = this.rigs.active;
      this.#announcer.note(camera);
      if (this.picture.draw()) this.#placeMarkers();
      if (!announces) return;
      this.#announcer.announce(camera);
      this.#checkNames();
    } finally {
      this.#inFrame = false;
    }
  }

  #advance(dt: number): void {
    const clock = this.#clock;
    this.sync();
    clock.dt = dt;
    clock.time += dt;
    const driven = this.input.devices.advance(dt);
    const ticks = tickLayers(this.children.layers, clock, this.#reporter.report);
    if (ticks) this.sync();
    this.loop.satisfy();
    const { operator } = this.rigs.active;
    const moving = operator.step(dt);
    const always = this.#store.values.frameloop === 'always';
    if (driven || ticks || moving || operator.watches || always) this.loop.request();
  }

  #placeMarkers(): void {
    const markers = this.children.markers.map((element) => ({
      element,
      options: element[OPTIONS].current.values,
    }));
    placeMarkers(markers, this.picture.view, this.#layout, this.picture);
  }

  /** While the page is loading, the parser may yet bring what a name refers to. */
  #checkNames(): void {
    const { activeCamera } = this.#store.values;
    if (activeCamera && this.element.ownerDocument.readyState === 'loading') this.loop.request();
    else this.rigs.check(activeCamera);
  }

  get #runsItself(): boolean {
    return this.#store.values.frameloop !== 'never';
  }

  #isRunning(): boolean {
    this.size.measure();
    // A page that runs the frames itself may well do so off screen.
    return this.#runsItself ? this.visibility.isVisible : this.size.hasSize;
  }

  #willStep(): boolean {
    if (!this.#isRunning()) this.visibility.recheck();
    this.loop.request();
    return this.#isRunning();
  }

  #resized(): void {
    this.sync();
    // Events wait for the next frame: a listener that changes the layout would make this loop.
    if (this.visibility.isVisible && this.#runsItself) this.frame(0, false);
    this.#presenceChanged();
  }

  #presenceChanged(): void {
    this.loop.request();
    if (this.#isRunning()) return;
    this.loop.pause();
    this.input.devices.letGo();
    this.picture.sleep();
    this.rigs.active.operator.skipTimed();
  }
}
