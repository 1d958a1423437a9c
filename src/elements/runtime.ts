import type { ReactiveController } from 'lit';
import { SkipPacer } from '../camera/skip-pacer.js';
import type { Rect } from '../math/types.js';
import type { CameraSet } from '../modes/camera-set.js';
import type { Store } from '../options/store.js';
import type { viewportOptions } from '../options/viewport.js';
import type { Shot } from '../render/frame.js';
import { Layout } from '../render/layout.js';
import { Picture } from '../render/picture.js';
import { type FrameStamp, Scene } from '../render/scene.js';
import { WebGLSurface } from '../render/webgl/webgl-surface.js';
import { CameraEvents } from './camera-events.js';
import { OPTIONS } from './base/keys.js';
import type { OptionElement } from './base/option-element.js';
import type { CameraHolder } from './camera-holder.js';
import { shareZones } from './child-zones.js';
import { ChildrenController } from './controllers/children.js';
import { LayerSourceController } from './controllers/layer-source.js';
import { MarkersController } from './controllers/markers.js';
import { PrintController } from './controllers/print.js';
import { revealFocus } from './reveal-focus.js';
import { contentOf } from './content-box.js';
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
  readonly scene: Scene;
  readonly picture: Picture;
  readonly input: InputController;

  readonly #store: Store<typeof viewportOptions>;
  readonly #layout = new Layout();
  readonly #markers: MarkersController;
  readonly #source: LayerSourceController;
  readonly #events: CameraEvents;
  readonly #measureContent = (): Rect | null => contentOf(this.scene);
  #inFrame = false;
  #isMoving = false;

  constructor(readonly element: OptionElement<CameraHolder<typeof viewportOptions>>) {
    const { store, cameras } = element[OPTIONS].holder;
    const { report, reportFault, hint } = new Reporter(element);
    const requestFrame = (): void => this.loop.request();
    const sync = (): void => this.sync();
    const presenceChanged = (): void => this.#presenceChanged();
    const runsItself = (): boolean => this.#runsItself;
    const prefersReducedMotion = (): boolean => reducedMotion.isPreferred;
    this.#store = store;
    this.#events = new CameraEvents(element);

    const shell = (this.shell = new ShellController(element));
    this.size = new SizeController(element, shell.stage, {
      resized: () => this.#resized(),
      pixelRatioChanged: presenceChanged,
    });
    this.visibility = new VisibilityController(element, this.size, presenceChanged);
    const reducedMotion = new ReducedMotionController(element, presenceChanged);
    this.loop = new LoopController(element, this.visibility, {
      runsItself,
      polls: () => this.input.devices.gamepads.isConnected,
      poll: () => this.input.devices.gamepads.poll(),
      frame: (dt, time) => this.frame(dt, time),
    });
    const scene = (this.scene = new Scene({
      requestFrame,
      sceneChanged: () => this.rigs.active.controller.sceneChanged(),
      runsItself,
      report,
      hint,
    }));
    this.children = new ChildrenController(element, shell.slot, {
      requestFrame,
      layersChanged: () => scene.redrawAll(),
      layerLeft: sync,
    });
    this.#source = new LayerSourceController(element, scene, () => store.values.layersFrom);
    this.#markers = new MarkersController(element, shell, this.size);
    this.rigs = new RigSwitch(cameras, this.children, {
      wake: requestFrame,
      willStep: () => this.#willStep(),
      settleSkipped: new SkipPacer().settle,
      prefersReducedMotion,
      isHeld: () => this.input.devices.isHeld(),
      report,
      reportFault,
      hint,
    });
    const webgl = new WebGLSurface(shell.canvas, scene, {
      options: () => store.values,
      canvasReplaced: () => this.input.devices.pointer.cancel(),
      supportKnown: (supported) => shell.noteSupport(supported),
    });
    this.picture = new Picture(scene, webgl, {
      shot: () => this.#shot(),
      canDraw: () => element.isConnected && this.#layout.width > 0,
      borrowed: shell.borrowed,
      noteSurfaces: (hasAny) => shell.noteSurfaces(hasAny),
      options: () => store.values,
      reportFault,
    });
    this.input = new InputController(element, {
      shell,
      picture: this.picture,
      cameras: () => this.rigs.active,
      prefersReducedMotion,
      requestFrame,
      sync,
    });
    new PrintController(element, () => {
      this.size.measure();
      this.sync();
      this.#paint(false);
    });
    revealFocus(
      shell,
      () => this.rigs.active,
      () => this.#layout.scale,
    );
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
      this.rigs.active.controller.stopTimed();
      this.#source.sync();
      this.picture.release();
    });
  }

  /** Brings everything up to date with the options, the children and the size. */
  sync(): void {
    const { children, rigs } = this;
    this.element[OPTIONS].flush();
    if (children.scan()) {
      this.scene.layers = children.layers;
      this.#markers.setElements(children.markers);
      shareZones(rigs.own, children);
    }
    this.#source.sync();
    this.picture.sync();
    const { activeCamera, blend } = this.#store.values;
    const wanted = rigs.find(activeCamera);

    this.#layout.update(this.size, this.#store, wanted.controller.context.view.snapsToPixels);
    this.shell.showArea(this.#layout);
    this.#fitToLayout(rigs.own);
    for (const rig of children.rigs) this.#fitToLayout(camerasOf(rig));
    rigs.activate(wanted, blend);
    this.input.sync();
  }

  /** Input, ticks, the camera's step, the picture, markers, and events. */
  frame(dt: number, stamp: FrameStamp = null, announces = true): void {
    if (this.#inFrame) return this.loop.request();
    this.#inFrame = true;
    try {
      this.#advance(dt, stamp);
      const { camera } = this.rigs.active;
      this.#events.note(camera);
      this.#paint(stamp !== null);
      if (!announces) return;
      this.#events.announce(camera);
      this.#checkNames();
    } finally {
      this.#inFrame = false;
    }
  }

  #fitToLayout(cameras: CameraSet): void {
    const { inset, width, height, pixelRatio } = this.#layout;
    cameras.setInset(inset);
    cameras.followContent(this.#measureContent);
    if (width) cameras.resize(width, height, pixelRatio);
  }

  #advance(dt: number, stamp: FrameStamp): void {
    const { devices } = this.input;
    this.sync();
    const driven = devices.advance(dt);
    const ticks = this.scene.advance(dt, stamp);
    if (ticks) this.sync();
    this.loop.satisfy();
    const { controller } = this.rigs.active;
    const moving = controller.step(dt);
    this.input.devices.edgePan.repick();
    const always = this.#store.values.frameloop === 'always';
    if (driven || ticks || moving || controller.watches || always) this.loop.request();
    this.#isMoving = moving || devices.isHeld();
  }

  #shot(): Shot {
    const { buffer, scale } = this.#layout;
    const { camera } = this.rigs.active;
    return { viewport: this.element, camera, buffer, scale, isMoving: this.#isMoving };
  }

  #paint(isLoopFrame: boolean): void {
    const { picture } = this;
    picture.draw();
    if (!picture.usesWebGL) this.shell.hideFallback();
    const isLast = this.#runsItself && !this.loop.isWanted && !this.#isMoving;
    if (picture.shows) this.#markers.place(picture, this.#layout, { isLast, isLoopFrame });
  }

  /** While the page is loading, the parser may yet bring what a name refers to. */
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
    if (this.visibility.isVisible && this.#runsItself) this.frame(0, null, false);
    this.#presenceChanged();
  }

  #presenceChanged(): void {
    this.loop.request();
    if (this.#isRunning()) return;
    this.loop.pause();
    this.input.devices.letGo();
    this.picture.sleep();
    this.rigs.active.controller.skipTimed();
  }
}
