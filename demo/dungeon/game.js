import { distance, toward, Walker } from './walker.js';

const WIZARD_SPEED = 105;
const SLIME_SPEED = 46;
const BOLT_SPEED = 300;
const SECONDS_TO_RELOAD = 0.26;
/** A slime goes for a wizard who is this near. */
const SLIME_SIGHT = 120;
const HIT_DISTANCE = 10;
/** The colour of the sparks in which the second wizard comes and goes. */
const PUFF = '#ffb0d8';
/** Longer steps would let a bolt through a slime. */
const LONGEST_STEP = 1 / 60;

/** Wizards, slimes and bolts. `on` hears of `cast` and `hurt`, each with a wizard. */
export class Game {
  time = 0;
  #leash = [Infinity, Infinity];

  constructor(level, on) {
    this.level = level;
    this.on = on;
    const [start] = level.named('start');
    this.wizards = [0, 1].map((index) => Object.assign(new Walker(level, start), { index }));
    this.players = [this.wizards[0]];
    this.restart();
  }

  restart() {
    const { level } = this;
    const [{ x, y }] = level.named('start');
    for (const wizard of this.wizards) {
      Object.assign(wizard, { x: x - 24 * wizard.index, y, vx: 0, vy: 0, aim: [1, 0] });
      Object.assign(wizard, { castAt: -1, hurtAt: -1 });
    }
    this.slimes = level
      .named('slime')
      .map((place) => Object.assign(new Walker(level, place), { lives: 3, hurtAt: -1 }));
    this.bolts = [];
    this.sparks = [];
  }

  /** The second wizard appears beside the first, or vanishes. */
  setPlayerCount(count) {
    if (count === this.players.length) return;
    if (count > 1) this.#fetchSecond();
    else this.#burst(this.wizards[1], PUFF, 14);
    this.players.splice(0, Infinity, ...this.wizards.slice(0, count));
  }

  /** Sets how far the wizards may part along x and y. If they are further, the second is fetched. */
  setLeash(leash) {
    this.#leash = leash;
    if (!this.#isInReach(...this.wizards)) this.#fetchSecond();
  }

  #fetchSecond() {
    const [first, second] = this.wizards;
    Object.assign(second, { x: first.x, y: first.y, vx: -300, vy: 0 });
    this.#burst(second, PUFF, 14);
  }

  /** `orders` has `{ walk, aim, casts }` for each player. */
  advance(dt, orders) {
    const steps = Math.ceil(dt / LONGEST_STEP - 1e-3);
    for (let step = 0; step < steps; step++) this.#step(dt / steps, orders);
  }

  #step(dt, orders) {
    this.time += dt;
    for (const wizard of this.players) this.#obey(wizard, orders[wizard.index], dt);
    for (const slime of this.slimes) this.#creep(slime, dt);
    for (const each of [...this.bolts, ...this.sparks]) {
      each.x += each.vx * dt;
      each.y += each.vy * dt;
    }
    this.bolts = this.bolts.filter((bolt) => !this.#strikes(bolt));
    this.slimes = this.slimes.filter(({ lives }) => lives > 0);
    this.sparks = this.sparks.filter(({ until }) => until > this.time);
  }

  #obey(wizard, { walk, aim, casts }, dt) {
    const other = this.wizards[1 - wizard.index];
    wizard.walk(walk, WIZARD_SPEED, dt, (place) => this.#isInReach(place, other));
    const [right, down] = aim ?? walk;
    if (right || down) wizard.aim = toward({ x: 0, y: 0 }, { x: right, y: down });
    if (!casts || this.time < wizard.castAt + SECONDS_TO_RELOAD) return;
    wizard.castAt = this.time;
    const [vx, vy] = wizard.aim.map((part) => part * BOLT_SPEED);
    this.bolts.push({ x: wizard.x, y: wizard.y, vx, vy, wizard });
    this.on.cast(wizard);
  }

  #isInReach(one, other) {
    const [across, down] = this.#leash;
    return Math.abs(one.x - other.x) <= across && Math.abs(one.y - other.y) <= down;
  }

  #creep(slime, dt) {
    const prey = this.players.find((wizard) => distance(wizard, slime) < SLIME_SIGHT);
    const way = prey ? toward(slime, prey) : [0, 0];
    slime.walk(way, SLIME_SPEED * (1 + Math.sin(this.time * 7 + slime.lives)) * 0.6, dt);
    if (!prey || distance(prey, slime) > HIT_DISTANCE || this.time < prey.hurtAt + 0.6) return;
    prey.hurtAt = this.time;
    prey.push(way, 260);
    slime.push(way, -200);
    this.on.hurt(prey);
  }

  #strikes(bolt) {
    const slime = this.slimes.find((each) => distance(each, bolt) < HIT_DISTANCE);
    if (!slime && !this.level.stopsBolt(bolt)) return false;
    this.#burst(bolt, '#fff3dc', 4);
    if (!slime) return true;
    slime.push([bolt.vx, bolt.vy], 0.7);
    slime.hurtAt = this.time;
    if (--slime.lives === 0) this.#burst(slime, '#7fe06a', 16);
    return true;
  }

  #burst({ x, y }, color, count) {
    for (let index = 0; index < count; index++) {
      const [angle, speed] = [Math.random() * 2 * Math.PI, 20 + Math.random() * 50];
      const [vx, vy] = [Math.cos(angle) * speed, Math.sin(angle) * speed];
      this.sparks.push({ x, y, vx, vy, color, until: this.time + 0.15 + Math.random() * 0.25 });
    }
  }
}
