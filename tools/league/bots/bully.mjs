// Bully wins stars by menace and avoids fights, since a fight profits the third side.
//
// It expands, yielding any empty star that a rival has begun. Then it sends several times what the
// owner could bring against one star, so that a careful owner gives the star up. If defenders come
// after all, it turns to another star, and it steers round the troops in its way. It leaves the
// weaker rival alone until it leads, and fights in earnest once it outnumbers all its rivals.

import { createInterface } from "node:readline";

/** @typedef {import("./protocol.d.ts").State} State */
/** @typedef {import("./protocol.d.ts").Star} Star */
/** @typedef {import("./protocol.d.ts").Group} Group */
/** @typedef {import("./protocol.d.ts").Faction} Faction */
/** @typedef {import("./protocol.d.ts").Order} Order */
/** @typedef {{x: number, y: number}} Point */
/**
 * A garrison or a group. `free` counts its troops with no job yet, and `to` is a star's id or -1.
 * @typedef {Point & {free: number, owner: number, to: number, group: Group | null,
 *   vx: number, vy: number, eta: number}} Force
 */
/** @typedef {{star: Star, troops: number, price: number}} Job */

const SPEED = 24;

// Distances, in units.
const AT_STAR = 100;
const CONTACT = 110;
const SIGHT = 400;
const DETOUR = 200;
const RAID_RANGE = 700;

// Times, in beats. A job's price is one too, and the cheapest job comes first.
const LOYALTY = 8;
const LOOKAHEAD = 7;
const LANDING = 2;
const LATE_HELP = 6;
const OPENING = 5;
const UPGRADE_PRICE = 14;
const RAID_PRICE = 30;
const COST_PRICE = 30;
const LEVEL_REBATE = 2;
const POWER_HORIZON = 100;
const LAST_CALL = 2600;

// Troops, as shares of a star's cost.
const STRAY = 0.03;
const HANDFUL = 0.09;
const CLAIM = 0.15;
const BATCH = 0.2;
const RAID_MARGIN = 0.3;
const BEARABLE_FIGHT = 0.7;
const WAR_MARGIN = 5;

// Ratios.
const MENACE = 3;
const LEAST_MENACE = 1.2;
const DEFENCE = 1.05;
const LEAST_DEFENCE = 0.5;
const WEAKER = 0.9;
const CLEAR_LEAD = 1.3;
const WAR_ODDS = 1.1;
const LATE_WAR_ODDS = 0.8;
const FRONT_SHARE = 1.15;
const FRONT_DEPTH = 1.3;
const BIG_JOB_SLOPE = 0.05;
const TURN_PRICE = 0.3;

const TURNS = [0, 0.4, -0.4, 0.8, -0.8, 1.3, -1.3, 1.9, -1.9, 3.1];

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** @type {(a: Point, b: Point) => number} */
const flight = (a, b) => distance(a, b) / SPEED;

/** @type {<T>(list: T[], value: (item: T) => number) => number} */
const sum = (list, value) => list.reduce((total, item) => total + value(item), 0);

/** @type {<T>(list: T[], value: (item: T) => number) => T} */
const least = (list, value) => {
  const values = list.map(value);
  return list[values.indexOf(Math.min(...values))];
};

/** @type {(faction: Faction) => number} */
const power = (faction) => faction.alive + POWER_HORIZON * faction.production;

/**
 * Whether troops that leave `from` on this heading meet the foe within `beats`.
 * @type {(from: Point, heading: number, beats: number, foe: Force) => boolean}
 */
const meets = (from, heading, beats, foe) => {
  const [vx, vy] = [SPEED * Math.cos(heading), SPEED * Math.sin(heading)];
  const [dx, dy, ux, uy] = [foe.x - from.x, foe.y - from.y, foe.vx - vx, foe.vy - vy];
  const closest = -(dx * ux + dy * uy) / (ux * ux + uy * uy || 1);
  const when = Math.min(beats, Math.max(LANDING, closest));
  const flown = Math.min(when, foe.eta);
  const miss = (dx + foe.vx * flown - vx * when) ** 2 + (dy + foe.vy * flown - vy * when) ** 2;
  return miss < CONTACT ** 2;
};

/** One beat's plan, made afresh from the state. */
class Plan {
  /**
   * @param {State} state
   * @param {Map<string, number>} detours The star that each of last beat's detours leads to.
   */
  constructor(state, detours) {
    const { stars, factions, you, cost } = state;
    this.state = state;
    /** @type {Order[]} */
    this.orders = [];
    /** @type {Map<string, number>} */
    this.detours = new Map();
    /** @type {Set<Star>} */
    this.doomed = new Set();

    /** @type {Force[]} */
    const forces = [];
    for (const { id, x, y, garrison } of stars) {
      garrison.forEach((free, i) => {
        if (free)
          forces.push({ x, y, free, owner: i + 1, to: id, group: null, vx: 0, vy: 0, eta: 0 });
      });
    }
    for (const group of state.groups) {
      const { x, y, owner, point } = group;
      const goal = point ? { x: point[0], y: point[1] } : stars[group.to ?? 0];
      let to = group.to ?? (owner === you ? detours.get(String(point)) : undefined);
      if (to === undefined) {
        const nearest = least(stars, (star) => distance(star, goal));
        to = distance(nearest, goal) < CONTACT ? nearest.id : -1;
      }
      const eta = flight(group, goal) || 1;
      const [vx, vy] = [(goal.x - x) / eta, (goal.y - y) / eta];
      forces.push({ x, y, free: group.count, owner, to, group, vx, vy, eta });
    }
    this.mine = forces.filter((force) => force.owner === you);
    this.foes = forces.filter((force) => force.owner !== you);
    this.hazards = this.foes.filter((foe) => foe.free >= HANDFUL * cost);
    this.own = stars.filter((star) => star.owner === you);
    // For each star, our forces from the nearest out. Those already bound for it count as nearer.
    this.queues = stars.map((star) =>
      this.mine
        .map((force) => {
          const loyal = force.group && force.to === star.id;
          return { force, delay: flight(force, star) - (loyal ? LOYALTY : 0) };
        })
        .sort((a, b) => a.delay - b.delay),
    );

    const me = factions[you - 1];
    const rivals = factions.filter((faction) => faction !== me && !faction.out);
    const odds = state.beat > LAST_CALL ? LATE_WAR_ODDS : WAR_ODDS;
    const top = Math.max(...rivals.map(power));
    this.lastRival = rivals.length === 1 && factions.length > 2;
    this.war =
      me.alive > odds * sum(rivals, (rival) => rival.alive) + WAR_MARGIN * cost ||
      (this.lastRival && me.production <= rivals[0].production);
    this.victims = rivals
      .filter((rival) => this.war || power(rival) >= WEAKER * top || power(me) >= CLEAR_LEAD * top)
      .map((rival) => rival.id);
  }

  /**
   * The free troops nearest to a star, up to `wanted`, and when the last and the average arrive.
   * @param {Star} star
   * @param {number} wanted
   */
  muster(star, wanted) {
    const parts = [];
    let [troops, last, waited] = [0, 0, 0];
    for (const { force, delay } of this.queues[star.id]) {
      if (troops >= wanted) break;
      if (!force.free) continue;
      const count = Math.min(force.free, Math.ceil(wanted - troops));
      parts.push({ force, count });
      troops += count;
      waited += count * delay;
      last = flight(force, star);
    }
    return { parts, troops, last, mean: waited / (troops || 1) };
  }

  /**
   * A point that takes these troops round the foes on their way, or null to fly straight.
   * @param {Force} force
   * @param {number} count
   * @param {Star} star
   */
  detour(force, count, star) {
    const { cost, you } = this.state;
    if (this.war || distance(force, star) <= AT_STAR || count <= HANDFUL * cost) return null;
    const near = this.hazards.filter(
      (foe) =>
        distance(foe, force) < SIGHT &&
        distance(foe, star) > CONTACT &&
        !(star.owner === you && foe.to === star.id),
    );
    const straight = Math.atan2(star.y - force.y, star.x - force.x);
    const beats = Math.min(LOOKAHEAD, flight(force, star));
    const turn = least(TURNS, (angle) => {
      const met = sum(near, (foe) => (meets(force, straight + angle, beats, foe) ? foe.free : 0));
      return Math.min(met, 2 * count) + Math.abs(angle) * Math.min(count, cost) * TURN_PRICE;
    });
    if (!turn) return null;
    const heading = straight + turn;
    return [force.x + DETOUR * Math.cos(heading), force.y + DETOUR * Math.sin(heading)].map(
      Math.round,
    );
  }

  /**
   * @param {Force} force
   * @param {number} count
   * @param {Star} star
   * @param {"spend" | "guard"} duty
   */
  send(force, count, star, duty) {
    const { group } = force;
    force.free -= count;
    if (!group && force.to === star.id && duty === "guard") return;
    const source = group ? { group: group.id } : { from: force.to };
    const point = this.detour(force, count, star);
    if (point) {
      this.detours.set(String(point), star.id);
      this.orders.push({ ...source, count, to: point });
    } else if (group?.to !== star.id || group.duty !== duty) {
      this.orders.push({ ...source, count, to: star.id, guard: duty === "guard" });
    }
  }

  /** Meets each attack that would empty a star, or gives the star up if help is too far. */
  defend() {
    const { cost } = this.state;
    for (const star of this.own) {
      const attackers = this.foes
        .filter((foe) => foe.to === star.id)
        .sort((a, b) => distance(a, star) - distance(b, star));
      let [threat, fall] = [0, -1];
      for (const foe of attackers) {
        threat += foe.free;
        if (fall < 0 && threat >= cost - star.damage) fall = flight(foe, star);
      }
      if (fall < 0) continue;
      const help = this.muster(star, threat * DEFENCE).parts.filter(
        ({ force }) => flight(force, star) < fall + LATE_HELP,
      );
      if (sum(help, ({ count }) => count) < (threat - cost) * LEAST_DEFENCE) this.doomed.add(star);
      else for (const { force, count } of help) this.send(force, count, star, "guard");
    }
  }

  /**
   * Whether a rival is ahead of us in the race for an empty star.
   * @param {Star} star
   * @param {Force} ours Our first force there.
   */
  outrun(star, ours) {
    const { cost, you } = this.state;
    const racers = this.foes.filter((foe) => foe.to === star.id);
    const troops = sum(racers, (foe) => foe.free);
    if (troops <= STRAY * cost || star.claimant === you) return false;
    if (troops + star.progress <= CLAIM * cost) return false;
    return (
      star.claimant > 0 || racers.some((foe) => distance(foe, star) < distance(ours, star) - 1)
    );
  }

  /**
   * What it takes to upgrade, build or seize a star, or null if it is best left.
   * @param {Star} star
   * @returns {Job | null}
   */
  appraise(star) {
    const { cost, you, beat } = this.state;
    /** @type {(needed: number, menace: number, price: number) => Job} */
    const job = (needed, menace, price) => {
      const size = Math.min(needed / cost, 2 + (needed / cost) * BIG_JOB_SLOPE);
      const wait = this.muster(star, needed).mean;
      return { star, troops: needed + menace, price: price + wait + size * COST_PRICE };
    };
    if (star.owner === you) {
      if (star.level >= star.max_level || this.doomed.has(star)) return null;
      return job(cost - star.progress, 0, beat < OPENING ? -Infinity : UPGRADE_PRICE);
    }
    if (star.owner && !this.victims.includes(star.owner)) return null;

    const claim = star.claimant === you ? -star.progress : star.progress;
    const work = star.owner ? 2 * cost - star.damage : cost + claim;
    const vanguard = this.muster(star, work);
    let [defenders, reserves] = [0, 0];
    for (const foe of this.foes) {
      const inTime = flight(foe, star) < vanguard.last + LANDING;
      if ((inTime && foe.to === star.id) || distance(foe, star) < AT_STAR) defenders += foe.free;
      else if (inTime && foe.owner === star.owner) reserves += foe.free;
    }
    if (!this.war && !this.lastRival && defenders > BEARABLE_FIGHT * cost) return null;
    if (!star.owner) {
      if (!this.war && this.outrun(star, vanguard.parts[0].force)) return null;
      return job(work + defenders, 0, -LEVEL_REBATE * star.max_level);
    }
    const needed = work + defenders + RAID_MARGIN * cost;
    if (sum(this.mine, (force) => force.free) < needed + LEAST_MENACE * reserves) return null;
    if (!this.war && this.muster(star, needed).last * SPEED > RAID_RANGE) return null;
    return job(needed, MENACE * reserves, RAID_PRICE);
  }

  /** Hands out jobs, cheapest first, while there are troops. */
  work() {
    let open = this.state.stars;
    while (this.mine.some((force) => force.free)) {
      const jobs = open.flatMap((star) => this.appraise(star) ?? []);
      if (!jobs.length) return;
      const { star, troops } = least(jobs, (job) => job.price);
      for (const { force, count } of this.muster(star, troops).parts) {
        this.send(force, count, star, "spend");
      }
      open = jobs.map((job) => job.star).filter((other) => other !== star);
    }
  }

  /** Sends the troops left over to the nearest star on a front. */
  rest() {
    const { stars, you, cost } = this.state;
    const held = this.own.filter((star) => !this.doomed.has(star));
    const safe = held.length ? held : this.own;
    if (!safe.length) return;
    const hostile = stars.filter((star) => star.owner && star.owner !== you);
    /** @type {(from: Star, others: Star[]) => number} */
    const gap = (from, others) => Math.min(...others.map((other) => distance(from, other)));
    const gaps = hostile.map((star) => gap(star, safe));
    const front = safe.filter((star) => {
      const depth = FRONT_DEPTH * gap(star, hostile);
      return hostile.some(
        (foe, i) => distance(foe, star) <= Math.min(depth, FRONT_SHARE * gaps[i]),
      );
    });
    for (const force of this.mine) {
      if (force.free <= (force.group ? 0 : BATCH * cost)) continue;
      const post = least(front.length ? front : safe, (star) => distance(star, force));
      this.send(force, force.free, post, "guard");
    }
  }
}

/** @type {Map<string, number>} */
let detours = new Map();
for await (const line of createInterface({ input: process.stdin })) {
  const plan = new Plan(JSON.parse(line), detours);
  plan.defend();
  plan.work();
  plan.rest();
  detours = plan.detours;
  process.stdout.write(JSON.stringify(plan.orders) + "\n");
}
