// Steward keeps house. On every beat it gives each troop a job afresh: meet threats with just
// enough, finish the soonest build or upgrade, attack a star that its owner cannot cover, and
// post the rest opposite the rivals. With two rivals it shuns costly fights until it outnumbers
// both together.

import { createInterface } from "node:readline";

/** @typedef {import("./protocol.d.ts").State} State */
/** @typedef {import("./protocol.d.ts").Star} Star */
/** @typedef {import("./protocol.d.ts").Group} Group */
/** @typedef {import("./protocol.d.ts").Order} Order */
/** @typedef {import("./protocol.d.ts").Wall} Wall */
/** @typedef {{x: number, y: number}} Point */
/**
 * A garrison or a group. `free` troops have no job yet, and `beats` is the flight to each star.
 * @typedef {{owner: number, free: number, beats: number[], star?: Star, group?: Group}} Force
 */

// Times are in beats.
const SPEED = 24;
const WALL_CLEARANCE = 40;
const NEVER = 1e6;

const WATCH = 10; // A rival this near to a star threatens it, wherever it is bound.
const HOVER = 1; // The share that counts, of troops bound for a point,
const NEIGHBOUR = 0.27; // and of the others.
const ABSORB = 0.5; // The share of a star's health that an attack may take.
const LATE = 4; // How long after an attack defenders are still of use.
const HOPE = 0.3; // A star is left if it can get less than this share of what it needs.

const REACH = 20; // The longest flight of an attack,
const ROUT = 2; // unless we have this many times the rivals' troops.
const POUNCE = 3; // An attack this near goes before growth.
const RESPONSE = 1.05; // Defenders expected for each rival in range,
const PERSIST = 0.6; // and the share of that once the attack is under way.
const MARGIN = 1.17; // Troops wanted for each point of a star's health.
const FIGHT_LIMIT = 0.3; // With two rivals, the dearest fight, in costs for each of a star's levels,
const DOMINANCE = 1.05; // until we have this many times their troops.

const ERRAND = 33; // The longest flight to a build or an upgrade.
const FORESIGHT = 14; // Rivals due this soon at an empty star add to its price.
const CONTEST = 0.3; // The share of a rival's claim that we must be able to match at once.
const CAUTION = 1.7; // No upgrade with this many rivals near for each of ours.
const COMMIT = 3; // Troops wait as guards until an upgrade can be finished this soon.
const LAND_BONUS = 14; // Beats of head start for a build,
const CROWN_BONUS = 20; // for a crown,
const LOYALTY = 14; // and for a job with all its troops on the way.
const EXPOSURE = 0.15; // Beats of handicap for each beat nearer to a rival.

const SHADOW = 2; // A post this much further from a rival gets 1/e of the troops.
const FALLOFF = 1.15; // How steeply distant rivals count for less.

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** @type {<T>(items: T[], value: (item: T) => number) => number} */
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

/** @type {(a: Point, b: Point, wall: Wall) => boolean} */
function crosses(a, b, { x1, y1, x2, y2 }) {
  const sideA = (x2 - x1) * (a.y - y1) - (y2 - y1) * (a.x - x1);
  const sideB = (x2 - x1) * (b.y - y1) - (y2 - y1) * (b.x - x1);
  if (sideA * sideB > 0) return false;
  const end1 = (b.x - a.x) * (y1 - a.y) - (b.y - a.y) * (x1 - a.x);
  const end2 = (b.x - a.x) * (y2 - a.y) - (b.y - a.y) * (x2 - a.x);
  return end1 * end2 <= 0;
}

/**
 * Makes a function that gives the beats from a point to each star, round walls and through
 * wormholes. Gates count as open.
 * @param {State} state
 * @returns {(from: Point) => number[]}
 */
function chart(state) {
  const walls = state.walls.filter((wall) => !wall.open);
  /** @type {(a: Point, b: Point) => number} */
  const straight = (a, b) =>
    walls.some((wall) => crosses(a, b, wall)) ? NEVER : distance(a, b) / SPEED;
  const mouths = state.wormholes.flatMap(({ x1, y1, x2, y2 }) => [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ]);
  const corners = walls.flatMap(({ x1, y1, x2, y2 }) => {
    const past = WALL_CLEARANCE / (Math.hypot(x2 - x1, y2 - y1) || 1);
    return [
      { x: x1 + (x1 - x2) * past, y: y1 + (y1 - y2) * past },
      { x: x2 + (x2 - x1) * past, y: y2 + (y2 - y1) * past },
    ];
  });
  const nodes = [...mouths, ...corners];
  const links = nodes.map((a, i) =>
    nodes.map((b, j) => (i < mouths.length && j === (i ^ 1) ? 0 : straight(a, b))),
  );
  for (const [k, via] of links.entries()) {
    for (const row of links) via.forEach((rest, j) => (row[j] = Math.min(row[j], row[k] + rest)));
  }
  const onward = state.stars.map((star) => {
    const last = nodes.map((node) => straight(node, star));
    return links.map((row) => Math.min(...row.map((beats, j) => beats + last[j])));
  });
  return (from) => {
    const first = nodes.map((node) => straight(from, node));
    return state.stars.map((star) =>
      first.reduce((best, t, i) => Math.min(best, t + onward[star.id][i]), straight(from, star)),
    );
  };
}

/** One beat's plan. Every troop is given a job afresh, the most urgent jobs first. */
class Plan {
  /** @param {State} state @param {(from: Point) => number[]} travel @param {number[][]} between */
  constructor(state, travel, between) {
    this.state = state;
    this.between = between;
    /** @type {Order[]} */
    this.orders = [];
    /** @type {Force[]} */
    const forces = state.groups.map((group) => {
      const beats = travel(group);
      if (group.to !== null) beats[group.to] = Math.max(beats[group.to], group.eta);
      return { owner: group.owner, free: group.count, beats, group };
    });
    for (const star of state.stars) {
      star.garrison.forEach((free, i) => {
        if (free) forces.push({ owner: i + 1, free, beats: between[star.id], star });
      });
    }
    this.mine = forces.filter((force) => force.owner === state.you);
    this.theirs = forces.filter((force) => force.owner !== state.you);
    this.held = state.stars.filter((star) => star.owner === state.you);
    this.foreign = state.stars.filter((star) => star.owner && star.owner !== state.you);
    this.rivals = state.factions.filter(({ id, out }) => id !== state.you && !out);
    this.lead = state.factions[state.you - 1].alive / (1 + sum(this.rivals, (f) => f.alive));
    this.thrifty = this.rivals.length > 1 && this.lead < DOMINANCE;
    /** @type {Force[][]} */
    this.sorted = [];
    /** @type {Set<Star>} */
    this.doomed = new Set();
  }

  /** Our forces, nearest to a star first. @param {Star} star */
  nearest({ id }) {
    return (this.sorted[id] ??= this.mine.toSorted((a, b) => a.beats[id] - b.beats[id]));
  }

  /** Our free troops that can reach a star in time. @param {Star} star @param {number} beats */
  available(star, beats) {
    return sum(this.mine, (force) => (force.beats[star.id] <= beats ? force.free : 0));
  }

  /** Rival troops at a star or bound for it. @param {Star} star @param {number} beats */
  hostile(star, beats) {
    return sum(this.theirs, (force) =>
      force.star === star || (force.group?.to === star.id && force.group.eta <= beats)
        ? force.free
        : 0,
    );
  }

  /** @param {Force} force @param {Star} to @param {number} troops @param {boolean} guard */
  send(force, to, troops, guard) {
    const count = Math.min(force.free, Math.ceil(troops));
    if (count <= 0) return 0;
    force.free -= count;
    const { star, group } = force;
    if (group && (group.to !== to.id || guard !== (group.duty === "guard"))) {
      this.orders.push({ group: group.id, to: to.id, count, guard });
    } else if (star && (star !== to || !guard)) {
      this.orders.push({ from: star.id, to: to.id, count, guard });
    }
    return count;
  }

  /**
   * Sends the nearest free troops that can arrive in time.
   * @param {Star} star @param {number} troops @param {number} beats @param {boolean} guard
   */
  muster(star, troops, beats, guard) {
    let sent = 0;
    for (const force of this.nearest(star)) {
      if (sent >= troops || force.beats[star.id] > beats) break;
      sent += this.send(force, star, troops - sent, guard);
    }
    return sent;
  }

  /** Meets each threat with just enough, and leaves a star that cannot be held. */
  defend() {
    const { cost, stars, you, swarm } = this.state;
    if (!this.held.length) return;
    /** @type {{troops: number, beats: number}[][]} */
    const threats = stars.map(() => []);
    for (const { free, beats, group } of this.theirs) {
      if (group && group.to !== null && stars[group.to].owner === you) {
        threats[group.to].push({ troops: free, beats: beats[group.to] });
        continue;
      }
      const { id } = this.held.reduce((a, b) => (beats[b.id] < beats[a.id] ? b : a));
      const share = group?.point ? HOVER : NEIGHBOUR;
      if (beats[id] < WATCH) threats[id].push({ troops: free * share, beats: beats[id] });
    }
    for (const star of this.held.toSorted((a, b) => b.level - a.level)) {
      const health = cost - star.damage;
      let troops = 0;
      let sent = 0;
      for (const wave of threats[star.id].sort((a, b) => a.beats - b.beats)) {
        troops += wave.troops;
        const need =
          troops - sent - health * ABSORB - star.level * swarm * Math.max(0, wave.beats - 2);
        if (need <= 0) continue;
        const deadline = Math.max(2, wave.beats + LATE);
        if (this.available(star, deadline) + health < need * HOPE) {
          this.doomed.add(star);
          break;
        }
        sent += this.muster(star, need, deadline, true);
      }
    }
  }

  /**
   * The troops that an attack arriving in so many beats should expect to meet.
   * @param {Star} star
   * @param {number} beats
   * @param {number} response The share of its owner's other troops in range that will come
   */
  resistance(star, beats, response) {
    let troops = star.level * this.state.swarm * beats;
    for (const force of this.theirs) {
      const flight = force.beats[star.id];
      if (force.star === star || (force.group?.to === star.id && flight <= beats + 2)) {
        troops += force.free;
      } else if (force.owner === star.owner && flight <= beats + 2) {
        troops += force.free * (flight < 4 ? 1 : response);
      }
    }
    return troops;
  }

  /**
   * The soonest attack that should empty a star, if there is one.
   * @param {Star} star
   * @param {number} reach
   */
  strike(star, reach) {
    const { cost } = this.state;
    const health = (cost - star.damage) * MARGIN;
    let troops = 0;
    let bound = 0;
    for (const force of this.nearest(star)) {
      const beats = force.beats[star.id];
      if (beats > reach) break;
      if (!force.free) continue;
      troops += force.free;
      if (force.group?.to === star.id) bound += force.free;
      if (troops < health) continue;
      const resistance = this.resistance(star, beats, RESPONSE * (bound > health ? PERSIST : 1));
      const need = resistance + health;
      if (troops < need) continue;
      if (this.thrifty && resistance > FIGHT_LIMIT * cost * star.level && beats > 4) break;
      const score =
        ((star.level + 1 + (star.crown ? 3 : 0)) * (1 + Math.min(1, bound / need))) / (beats + 5);
      return { star, need, beats, score };
    }
    return null;
  }

  /** Attacks every star that looks open, the best first. @param {number} reach */
  attack(reach) {
    const { stars, you, cost } = this.state;
    const strikes = stars
      .filter((star) => star.owner && star.owner !== you)
      .flatMap((star) => this.strike(star, reach) ?? [])
      .sort((a, b) => b.score - a.score);
    for (const { star } of strikes) {
      const strike = this.strike(star, reach);
      if (strike) this.muster(star, strike.need + cost, strike.beats + 2, false);
    }
  }

  /**
   * The beats until our free troops and those yet to be made could bring so many to a star.
   * @param {Star} star
   * @param {number} need
   * @param {number[]} busy Beats of each star's production already promised
   */
  completion(star, need, busy) {
    const arrivals = this.held
      .map((source) => ({
        beats: busy[source.id] + this.between[source.id][star.id],
        troops: 0,
        rate: source.level * this.state.swarm,
      }))
      .concat(
        this.mine
          .filter((force) => force.free)
          .map((force) => ({ beats: force.beats[star.id], troops: force.free, rate: 0 })),
      )
      .sort((a, b) => a.beats - b.beats);
    let now = 0;
    let rate = 0;
    for (const next of arrivals) {
      if (rate * (next.beats - now) >= need) break;
      need -= rate * (next.beats - now) + next.troops;
      now = next.beats;
      rate += next.rate;
      if (need <= 0) return now;
    }
    return rate ? now + need / rate : NEVER;
  }

  /** Builds and upgrades, whatever can be finished soonest first. */
  grow() {
    const { stars, you, cost } = this.state;
    const busy = stars.map(() => 0);
    const jobs = stars
      .filter((star) => !star.owner || (star.owner === you && star.level < star.max_level))
      .filter((star) => !this.doomed.has(star))
      .flatMap((star) => {
        const ours = star.owner === you || star.claimant === you;
        const hostile = star.owner ? 0 : this.hostile(star, FORESIGHT);
        const rival = ours ? hostile : hostile + star.progress;
        const need = cost - (ours ? star.progress : 0) + rival;
        const near = Math.min(60, ...this.foreign.map(({ id }) => this.between[id][star.id]));
        const home = Math.min(60, ...this.held.map(({ id }) => this.between[id][star.id]));
        const danger = sum(this.theirs, (force) => (force.beats[star.id] < 12 ? force.free : 0));
        if (star.owner && danger > cost + this.available(star, 12) * CAUTION) return [];
        if (!ours && rival * CONTEST > this.available(star, home + 6) + cost / 10) return [];
        if (this.thrifty && hostile > FIGHT_LIMIT * cost * star.max_level) return [];
        const begun =
          (ours ? star.progress : 0) +
          sum(this.mine, (f) => (f.star === star || f.group?.to === star.id ? f.free : 0));
        const bonus =
          (star.owner ? 0 : LAND_BONUS + (star.crown ? CROWN_BONUS : 0)) -
          EXPOSURE * Math.max(0, 15 + home - near) +
          LOYALTY * Math.min(1, begun / cost);
        return [{ star, need, bonus, beats: 0 }];
      });
    while (jobs.length && this.mine.some((force) => force.free)) {
      for (const job of jobs) job.beats = this.completion(job.star, job.need, busy);
      jobs.sort((a, b) => b.beats - b.bonus - (a.beats - a.bonus));
      const { star, need, beats } = jobs[jobs.length - 1];
      jobs.pop();
      const ready =
        !star.owner ||
        this.available(star, COMMIT) + COMMIT * star.level * this.state.swarm >= need;
      this.muster(star, need, Math.min(beats, this.lead > ROUT ? NEVER : ERRAND), !ready);
      for (const { id } of this.held)
        busy[id] = Math.max(busy[id], beats - this.between[id][star.id]);
    }
  }

  /** Posts the rest opposite the rivals' troops, in proportion. */
  post() {
    const posts = this.held.filter((star) => !this.doomed.has(star));
    if (!posts.length) return;
    const wanted = this.state.stars.map(() => 0);
    for (const force of this.theirs) {
      const least = Math.min(...posts.map(({ id }) => force.beats[id]));
      const weights = posts.map(({ id }) => Math.exp((least - force.beats[id]) / SHADOW));
      const share = force.free / (least + 10) ** FALLOFF / sum(weights, (weight) => weight);
      posts.forEach(({ id }, i) => (wanted[id] += share * weights[i]));
    }
    const idle = this.mine.filter((force) => force.free);
    const scale = sum(idle, (force) => force.free) / (sum(wanted, (share) => share) || 1);
    const room = wanted.map((share) => share * scale);
    const pairs = idle
      .flatMap((force) =>
        posts.map((star) => ({
          force,
          star,
          beats: force.beats[star.id] - (force.group?.to === star.id ? 3 : 0),
        })),
      )
      .sort((a, b) => a.beats - b.beats);
    for (const { force, star } of pairs)
      room[star.id] -= this.send(force, star, room[star.id], true);
  }
}

/** @type {(from: Point) => number[]} */
let travel = () => [];
/** @type {number[][]} */
let between = [];

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {State} */
  const state = JSON.parse(line);
  if (!between.length || (state.beat % 4 === 0 && state.stars.some((star) => star.orbit))) {
    travel = chart(state);
    between = state.stars.map(travel);
  }
  const plan = new Plan(state, travel, between);
  plan.defend();
  plan.attack(POUNCE);
  plan.grow();
  plan.attack(plan.lead > ROUT ? NEVER : REACH);
  plan.post();
  console.log(JSON.stringify(plan.orders));
}
