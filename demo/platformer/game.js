import { Player } from './player.js';
import { Slime } from './slime.js';

const STEP = 1 / 120;
const SPRING_SPEED = 540;
const DOOR_SECONDS = 1;
const NO_INPUT = {};

/** A box that stands on a point. */
const boxOn = ({ x, y }, width, height) => ({ x: x - width / 2, y: y - height, width, height });

/** The rules of the game. It knows nothing of the camera, and tells `events` what happens. */
export class Game {
  player = new Player();
  slime = new Slime();
  time = 0;

  #events;
  #solids;
  #unspent = 0;
  #doorOpened = null;

  constructor(world, events) {
    const { width, height, earth, walls } = world;
    const edges = [-16, width].map((x) => ({ x, y: -height, width: 16, height: 2 * height }));
    this.world = world;
    this.door = { ...world.door };
    this.#solids = [...earth, ...walls, ...edges, this.door];
    this.#events = events;
    this.restart();
  }

  restart() {
    const { world } = this;
    this.player.place(world.start);
    this.slime.place(world.boss);
    this.coins = [...world.coins];
    this.door.height = world.door.height;
    this.switched = this.paused = false;
    this.sprungAt = -Infinity;
    this.#doorOpened?.resolve();
    this.#doorOpened = null;
    this.#events.counted(0, world.coins.length);
  }

  /** Raises the door if the switch is on, and resolves once it is up. */
  openDoor() {
    if (!this.switched) return Promise.resolve();
    this.#doorOpened ??= Promise.withResolvers();
    return this.#doorOpened.promise;
  }

  /** Steps of one length make the game the same at any frame rate; interpolating makes it smooth. */
  advance(dt, input) {
    for (this.#unspent += dt; this.#unspent >= STEP; this.#unspent -= STEP) {
      this.#step(this.paused ? NO_INPUT : input);
    }
    this.player.interpolate(this.#unspent / STEP);
    this.slime.interpolate(this.#unspent / STEP);
  }

  #step(input) {
    const { player, slime, door, world } = this;
    this.time += STEP;
    player.steer(STEP, input);
    player.move(STEP, this.#solids, world.ledges);
    this.#touchThings();

    if (this.#doorOpened) {
      door.height = Math.max(door.height - (world.door.height * STEP) / DOOR_SECONDS, 0);
      if (!door.height) this.#doorOpened.resolve();
    }
    slime.steer(STEP, player);
    slime.move(STEP, this.#solids);
    if (slime.meet(player)) this.#events.stomped(slime.lives === 0);
  }

  #touchThings() {
    const { player, world, coins } = this;
    if (player.vy >= 0 && player.overlaps(boxOn(world.spring, 10, 8))) {
      player.launch(SPRING_SPEED);
      this.sprungAt = this.time;
    }
    if (!this.switched && player.overlaps(boxOn(world.lever, 8, 14))) {
      this.switched = this.paused = true;
      this.#events.switched();
    }
    const found = coins.findIndex((coin) => player.overlaps(boxOn(coin, 10, 12)));
    if (found < 0) return;
    coins.splice(found, 1);
    this.#events.counted(world.coins.length - coins.length, world.coins.length);
  }
}
