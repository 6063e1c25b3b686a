// Sniper: a Starbeat bot. Razing a star costs the same at any level, so it shoots at tall stars
// that help cannot reach in time, and lets its own soak up blows too small to kill them.
// On every beat it deals out all its troops afresh, those in flight too: first to stars under
// attack, then to shots, then to whatever build or upgrade is done soonest. The rest shadow
// the enemy's armies or mass at the front. Troops are counted in costs: 1 builds a star.
import { createInterface } from "node:readline";

/** @typedef {import("./protocol.d.ts").State} State */
/** @typedef {import("./protocol.d.ts").Star} Star */
/** @typedef {import("./protocol.d.ts").Group} Group */
/** @typedef {import("./protocol.d.ts").Order} Order */
/** @typedef {import("./protocol.d.ts").Wall} Wall */
/** @typedef {{x: number, y: number}} Point */
/**
 * A garrison or a group. `free` is what has no job yet, and `beats` its flight to each star.
 * @typedef {{star?: Star, group?: Group, size: number, free: number, beats: number[]}} Band
 */

const SPEED = 24; // units a beat
const YIELD = 0.01; // costs that a level makes in a beat
const CORNER = 36; // how wide of a wall's end a route passes
const NEVER = 500; // beats to a place with no route
const STEP = 2; // beats between the moments that a plan looks at

const ALARM = 11.59; // beats ahead that an attack is answered
const SOAK = 0.69; // damage that a star is left to take
const GRACE = 0.68; // beats that a guard may be late

const RANGE = 37.67; // the longest shot, in beats
const RESPONSE = 1.01; // the share of the enemies in reach that is expected to defend
const RESPONSE_LATE = 0.75; // the same, once the shot is on its way
const LEAD = 1.6; // their head start: a guard counts before it reaches the centre
const MARGIN = 0.15; // spare troops that a shot must have
const OVERKILL = 2.64; // what a shot takes if it can, over what it needs
const SHOT_BAR = 0.007; // the least worth for each beat of a shot
const SHOT_SETUP = 10; // beats added to every shot when comparing them
const HIDE = 4; // beats from its target at which a shot shows where it is bound
const STRIDE = 5; // beats ahead that a hidden shot is sent
const RESOLVE = 1.3; // how much a shot on its way is preferred to a new one
const CROWN_WORTH = 2; // in levels

const PATIENCE = 110; // the longest job of building, in beats
const ROOM_BONUS = 3.02; // beats forgiven for each level that a new star can add
const CROWN_BONUS = 25; // beats forgiven for a crown
const TRAVEL = 0.23; // the weight of a job's mean flight, beside its finishing time
const BUILD_RISK = 2.56; // the most that enemies may outnumber us round a build
const UPGRADE_RISK = 0.29; // the same round an upgrade
const WATCH = 35.27; // beats' flight within which those numbers are counted
const CAUTION = 9.04; // beats added to a job for each cost that we are outnumbered by
const SPARE = 0.03; // sent to a job beyond its need, against losses on the way
const KEEP = 6.25; // builders within this many beats of their star are not called away
const TRESPASS = 0.16; // beats added for each beat that a star is nearer to the enemy
const CLAIM = 1.66; // beats forgiven for each level of a star midway to the enemy
const FAR = 23.28; // the longest mean flight of a job
const FOLLOW = 1.47; // beats added to the upgrade that follows a job at the same star
const UNDER_FIRE = 0.64; // blows taken and coming at which a star stops upgrading
const PROWL = 8.1; // beats within which enemies bound for a point count as attackers
const LOST = 1.2; // the unavoidable damage at which a star is given up

const MENACE = 1.01; // the share of the enemies in reach that might turn on a star
const COVER = 36.85; // the beats ahead that such a turn is provided for
const COVER_SOAK = 0.7; // the damage that it may do
const COVER_REACH = 8; // beats that cover may be behind and still be called
const CONTEST = 0.7; // the share of rival builders that a build must make up for

const FRONT_PULL = 0.05; // how much a band prefers a near post to the best one
const POST_WORTH = 2.45; // beats forgiven for each level of a post
const ARMY_PULL = 0.82; // the weight of enemy troops, beside stars, in picking a post

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** @type {<T>(list: T[], value: (item: T) => number) => number} */
const sum = (list, value) => list.reduce((total, item) => total + value(item), 0);

/**
 * The item with the lowest finite score, if there is one.
 * @template T
 * @param {T[]} list
 * @param {(item: T) => number} score
 */
function lowest(list, score) {
  let best;
  let least = Infinity;
  for (const item of list) {
    const value = score(item);
    if (value < least) [best, least] = [item, value];
  }
  return best;
}

/** @type {(bands: Band[], star: Star, beats: number) => number} */
function within(bands, { id }, beats) {
  let total = 0;
  for (const band of bands) if (band.beats[id] < beats) total += band.size;
  return total;
}

/** @type {(a: Point, b: Point, wall: Wall) => boolean} */
function crosses(a, b, { x1, y1, x2, y2 }) {
  const side = (/** @type {Point} */ p) => (x2 - x1) * (p.y - y1) > (y2 - y1) * (p.x - x1);
  if (side(a) === side(b)) return false;
  const first = (b.x - a.x) * (y1 - a.y) - (b.y - a.y) * (x1 - a.x);
  return first * ((b.x - a.x) * (y2 - a.y) - (b.y - a.y) * (x2 - a.x)) <= 0;
}

/** Flight times round walls and through wormholes, with the mean wait at each gate. */
class Chart {
  /** @param {State} state */
  constructor({ walls, wormholes }) {
    this.walls = walls.filter((wall) => !wall.open);
    this.gates = walls.filter((wall) => wall.open);
    /** @type {Point[]} */
    this.nodes = wormholes.flatMap((hole) => [
      { x: hole.x1, y: hole.y1 },
      { x: hole.x2, y: hole.y2 },
    ]);
    for (const { x1, y1, x2, y2 } of this.walls) {
      const scale = CORNER / (Math.hypot(x2 - x1, y2 - y1) || 1);
      const [dx, dy] = [(x2 - x1) * scale, (y2 - y1) * scale];
      this.nodes.push({ x: x1 - dx, y: y1 - dy }, { x: x2 + dx, y: y2 + dy });
    }
    this.links = this.nodes.map((a) => this.nodes.map((b) => this.straight(a, b)));
    for (let i = 0; i < 2 * wormholes.length; i++) this.links[i][i ^ 1] = 0;
    this.links.forEach((via, k) => {
      for (const row of this.links) via.forEach((d, j) => (row[j] = Math.min(row[j], row[k] + d)));
    });
  }

  /** @type {(a: Point, b: Point) => number} */
  straight(a, b) {
    if (this.walls.some((wall) => crosses(a, b, wall))) return NEVER;
    let beats = distance(a, b) / SPEED;
    for (const gate of this.gates) {
      if (crosses(a, b, gate)) beats += gate.shut ** 2 / (2 * (gate.open + gate.shut));
    }
    return beats;
  }

  /**
   * A function from a place to its flight time to each star.
   * @param {Star[]} stars
   * @returns {(from: Point) => number[]}
   */
  timer(stars) {
    const legs = (/** @type {Point} */ p) => this.nodes.map((node) => this.straight(p, node));
    /** @type {(a: number[], b: number[], direct: number) => number} */
    const join = (a, b, direct) => a.reduce((least, d, i) => Math.min(least, d + b[i]), direct);
    const tails = stars.map(legs).map((last) => this.links.map((row) => join(row, last, NEVER)));
    return (from) => {
      const first = legs(from);
      return stars.map((star) => join(first, tails[star.id], this.straight(from, star)));
    };
  }
}

/** One beat's plan. */
class Plan {
  /**
   * @param {State} state
   * @param {(from: Point) => number[]} timer
   * @param {Set<number>} lastShots the stars shot at on the beat before
   */
  constructor(state, timer, lastShots) {
    const { stars, you, cost } = state;
    this.state = state;
    this.lastShots = lastShots;
    /** @type {Set<number>} */
    this.shots = new Set();
    this.mine = stars.filter((star) => star.owner === you);
    this.theirs = stars.filter((star) => star.owner && star.owner !== you);
    this.between = stars.map(timer);
    /** @type {Band[]} */
    this.bands = [];
    /** @type {Band[]} */
    this.foes = [];
    /** @type {Order[]} */
    this.orders = [];
    for (const star of stars) {
      star.garrison.forEach((count, index) => {
        if (!count && star.owner !== index + 1) return;
        const band = { star, size: count / cost, free: count / cost, beats: this.between[star.id] };
        (index + 1 === you ? this.bands : this.foes).push(band);
      });
    }
    for (const group of state.groups) {
      const size = group.count / cost;
      const band = { group, size, free: size, beats: timer(group) };
      if (group.to !== null && group.eta > band.beats[group.to]) {
        band.beats[group.to] = Math.min(group.eta, NEVER);
      }
      (group.owner === you ? this.bands : this.foes).push(band);
    }
    /** Our bands by their flight to each star. */
    this.nearest = stars.map(({ id }) => [...this.bands].sort((a, b) => a.beats[id] - b.beats[id]));
    /** The beat until which each star's new troops are promised. */
    this.busy = stars.map(() => 0);
  }

  /**
   * A shot flies from point to point until it is close, so that its order names no target.
   * @type {(band: Band, star: Star, amount: number, guard: boolean) => void}
   */
  send(band, star, amount, guard) {
    band.free -= amount;
    const count = Math.round(amount * this.state.cost);
    const { group } = band;
    if (count < 1) return;
    const source = group ? { group: group.id } : { from: band.star?.id };
    const beats = band.beats[star.id];
    if (this.theirs.includes(star) && beats > HIDE) {
      const at = group ?? band.star ?? star;
      const straight = distance(at, star) / SPEED;
      const part = Math.abs(straight - beats) < STEP ? Math.min(1, STRIDE / straight) : 1;
      const to = [at.x + (star.x - at.x) * part, at.y + (star.y - at.y) * part].map(Math.round);
      this.orders.push({ ...source, to, count });
      return;
    }
    const idle = guard && band.star === star;
    const under = group?.to === star.id && (group.duty === "guard") === guard;
    if (!idle && !under) this.orders.push({ ...source, to: star.id, count, guard });
  }

  /**
   * Sends up to `amount` of the nearest free troops that can arrive within `beats`.
   * @type {(star: Star, amount: number, beats: number, guard: boolean) => void}
   */
  draft(star, amount, beats, guard) {
    for (const band of this.nearest[star.id]) {
      if (amount <= 0 || band.beats[star.id] > beats) break;
      const share = Math.min(band.free, amount);
      this.send(band, star, share, guard);
      amount -= share;
    }
  }

  /** @type {(star: Star, beats: number) => number} */
  freeWithin(star, beats) {
    let total = 0;
    for (const band of this.nearest[star.id]) {
      if (band.beats[star.id] > beats) break;
      total += band.free;
    }
    return total;
  }

  /** @param {Star} star */
  worth(star) {
    const { cost, points } = this.state;
    return star.level + star.progress / cost + (star.crown && points ? CROWN_WORTH : 0);
  }

  /**
   * Meets each wave bound for the star, unless the star is lost anyway.
   * @param {Star} star
   */
  defend(star) {
    const { id } = star;
    const damage = star.damage / this.state.cost;
    const waves = this.foes
      .filter(
        ({ group, beats }) => beats[id] <= (group?.to === id ? ALARM : group?.point ? PROWL : -1),
      )
      .sort((a, b) => a.beats[id] - b.beats[id]);
    let blows = 0;
    const needs = waves.map(({ size, beats }) => {
      blows += size;
      return { beats: beats[id] + GRACE, net: blows - star.level * YIELD * beats[id] };
    });
    if (needs.some(({ beats, net }) => net + damage - this.freeWithin(star, beats + 2) > LOST))
      return;
    let sent = 0;
    for (const { beats, net } of needs) {
      const short = net - Math.max(0, SOAK - damage) - sent;
      if (short <= 0) continue;
      const amount = Math.min(short, this.freeWithin(star, beats + 2));
      this.draft(star, amount, beats + 2, true);
      this.busy[id] = beats;
      sent += amount;
    }
  }

  /**
   * Calls troops toward the star if the enemy could turn on it and arrive first. Those that are
   * near enough already stay free, so one army covers many stars.
   * @param {Star} star
   */
  cover(star) {
    const { id } = star;
    const soak = COVER_SOAK - star.damage / this.state.cost;
    for (let beats = 2 * STEP; beats <= COVER; beats += STEP) {
      const menace = MENACE * within(this.foes, star, beats);
      let short =
        menace - Math.max(0, soak) - within(this.bands, star, beats) - star.level * YIELD * beats;
      for (const band of this.nearest[id]) {
        if (short <= 0 || band.beats[id] > beats + COVER_REACH) break;
        if (band.beats[id] < beats) continue;
        const share = Math.min(band.free, short);
        this.send(band, star, share, true);
        short -= share;
      }
    }
  }

  /**
   * The soonest shot that razes the star in spite of the help that can reach it.
   * @param {Star} star
   */
  aim(star) {
    const { id } = star;
    const health = 1 - star.damage / this.state.cost;
    const begun = this.lastShots.has(id);
    const response = begun ? RESPONSE_LATE : RESPONSE;
    for (let beats = STEP; beats <= RANGE; beats += STEP) {
      const ready = this.freeWithin(star, beats);
      if (ready < health) continue;
      let need = health + (begun ? 0 : MARGIN);
      for (const foe of this.foes) {
        const spare = beats - foe.beats[id];
        const made = foe.star?.owner ? foe.star.level * YIELD * spare : 0;
        if (foe.star === star || foe.group?.to === id) need += spare > -3 ? foe.size + made : 0;
        else if (spare > -LEAD) need += response * (foe.size + made);
      }
      if (ready < need) continue;
      const score = (this.worth(star) + 1 - health) / (beats + SHOT_SETUP);
      return score < SHOT_BAR
        ? []
        : [{ star, beats, need, score: begun ? score * RESOLVE : score }];
    }
    return [];
  }

  shoot() {
    let targets = this.theirs;
    for (;;) {
      const shots = targets.flatMap((star) => this.aim(star));
      const shot = lowest(shots, ({ score }) => -score);
      if (!shot) return;
      this.shots.add(shot.star.id);
      this.draft(shot.star, shot.need * OVERKILL + MARGIN, shot.beats + 2 * STEP, false);
      targets = shots.map(({ star }) => star).filter((star) => star !== shot.star);
    }
  }

  /**
   * By how much the enemy outnumbers us round the star, at the worst moment.
   * @param {Star} star
   */
  exposure(star) {
    const moments = [WATCH / 3, (2 * WATCH) / 3, WATCH];
    return Math.max(
      0,
      ...moments.map((t) => within(this.foes, star, t) - within(this.bands, star, t)),
    );
  }

  /**
   * The build or upgrade on offer at the star, if it is safe enough.
   * @param {Star} star
   */
  job(star) {
    const { you, cost, novas, points } = this.state;
    if (star.owner && (star.owner !== you || star.level === star.max_level)) return [];
    if (novas.some((nova) => nova.empties && distance(nova, star) < nova.radius)) return [];
    const hostile = sum(this.foes, (foe) =>
      foe.star === star || foe.group?.to === star.id ? foe.size : 0,
    );
    if (star.owner && hostile + star.damage / cost > UNDER_FIRE) return [];
    const exposure = this.exposure(star);
    if (exposure > (star.owner ? UPGRADE_RISK : BUILD_RISK) + star.progress / cost) return [];
    let need =
      1 + SPARE + (star.owner || star.claimant === you ? -star.progress : star.progress) / cost;
    let bias = CAUTION * exposure;
    if (!star.owner) {
      const reach = (/** @type {Star[]} */ stars) =>
        Math.min(NEVER, ...stars.map(({ id }) => this.between[id][star.id]));
      const lead = reach(this.theirs) - reach(this.mine);
      bias += TRESPASS * Math.max(0, -lead) - (CLAIM * star.max_level) / (1 + Math.abs(lead) / 15);
      need += CONTEST * hostile;
      bias -= ROOM_BONUS * (star.max_level - 1) + (star.crown && points ? CROWN_BONUS : 0);
    }
    return [{ star, need, bias, more: star.level + 1 < star.max_level && !hostile }];
  }

  /**
   * When free troops and new ones can have brought `need` to the star, and their mean flight.
   * @type {(star: Star, need: number) => {beats: number, flight: number}}
   */
  schedule({ id }, need) {
    const queue = this.nearest[id];
    const trips = this.between[id];
    let next = 0;
    let arrived = 0;
    let flown = 0;
    for (let beats = STEP; beats <= PATIENCE; beats += STEP) {
      for (; next < queue.length && queue[next].beats[id] <= beats; next++) {
        const share = Math.min(queue[next].free, need - arrived);
        arrived += share;
        flown += share * queue[next].beats[id];
      }
      for (const source of this.mine) {
        if (beats - STEP < trips[source.id] + this.busy[source.id]) continue;
        const share = Math.min(source.level * YIELD * STEP, need - arrived);
        arrived += share;
        flown += share * trips[source.id];
      }
      if (arrived >= need - 1e-9) return { beats, flight: flown / need };
    }
    return { beats: Infinity, flight: Infinity };
  }

  grow() {
    let jobs = this.state.stars.flatMap((star) => this.job(star));
    for (const job of jobs) {
      const { star } = job;
      for (const band of this.nearest[star.id]) {
        if (band.beats[star.id] > KEEP) break;
        if (band.group?.to !== star.id || band.group.duty !== "spend") continue;
        const share = Math.min(band.free, job.need);
        band.free -= share;
        job.need -= share;
      }
    }
    /** @type {(job: (typeof jobs)[0]) => typeof jobs} */
    const sequel = ({ star, more }) =>
      more ? [{ star, need: 1, bias: FOLLOW + CAUTION * this.exposure(star), more: false }] : [];
    jobs = jobs.flatMap((job) => (job.need > SPARE / 2 ? [job] : sequel(job)));
    while (this.bands.some((band) => band.free > 1e-9)) {
      const job = lowest(jobs, ({ star, need, bias }) => {
        const { beats, flight } = this.schedule(star, need);
        return flight + bias > FAR ? Infinity : beats + TRAVEL * flight + bias;
      });
      if (!job) return;
      const { star, need } = job;
      const { beats } = this.schedule(star, need);
      let left = need;
      for (const band of this.nearest[star.id]) {
        if (left <= 0 || band.beats[star.id] > beats) break;
        const share = Math.min(band.free, left);
        this.send(band, star, share, false);
        left -= share;
        if (band.star?.owner !== this.state.you) continue;
        const { id, level } = band.star;
        const making = Math.min(
          beats - STEP - band.beats[star.id] - this.busy[id],
          left / (level * YIELD),
        );
        if (making <= 0) continue;
        this.busy[id] += making;
        left -= making * level * YIELD;
      }
      jobs = jobs.flatMap((other) => (other === job ? sequel(job) : [other]));
    }
  }

  /** Sends the troops with no job to a star of ours that is close to the enemy. */
  mass() {
    const stars = sum(this.theirs, (star) => this.worth(star)) || 1;
    const troops = sum(this.foes, (foe) => foe.size) || 1;
    const posts = this.mine.map((star) => {
      const { id } = star;
      const targets = sum(this.theirs, (t) => this.worth(t) / (this.between[id][t.id] + 5) ** 2);
      const armies = sum(this.foes, (foe) => foe.size / (foe.beats[id] + 10) ** 2);
      const far = (targets / stars + (ARMY_PULL * armies) / troops) ** -0.5;
      return { star, far: far - POST_WORTH * this.worth(star) };
    });
    for (const band of this.bands) {
      if (band.free <= 0) continue;
      const post = lowest(posts, ({ star, far }) => far + FRONT_PULL * band.beats[star.id]);
      if (post) this.send(band, post.star, band.free, true);
    }
  }

  make() {
    const dearest = [...this.mine].sort((a, b) => this.worth(b) - this.worth(a));
    for (const star of dearest) this.defend(star);
    this.shoot();
    this.grow();
    for (const star of dearest) this.cover(star);
    this.mass();
    return this.orders;
  }
}

/** @type {Chart | undefined} */
let chart;
/** @type {Set<number>} */
let shots = new Set();
for await (const line of createInterface({ input: process.stdin })) {
  /** @type {State} */
  const state = JSON.parse(line);
  chart ??= new Chart(state);
  const plan = new Plan(state, chart.timer(state.stars), shots);
  console.log(JSON.stringify(plan.make()));
  shots = plan.shots;
}
