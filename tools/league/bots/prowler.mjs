// Prowler prices every job (defend, raid, build, upgrade) on every beat, and hands its troops to
// the best bargains in turn. It grows near home, prizes crowns and rich enemy stars, and raids
// only when it can outnumber the defenders in reach. Raiders gather at a distance, fly to the star
// as a point and name it at the last moment. It defends with just enough to keep a star standing,
// goes round shut gates, leads orbiting stars and waits out novas.

import { createInterface } from "node:readline";

/** @typedef {import("./protocol.d.ts").State} State */
/** @typedef {import("./protocol.d.ts").Star} Star */
/** @typedef {import("./protocol.d.ts").Group} Group */
/** @typedef {import("./protocol.d.ts").Wall} Wall */
/** @typedef {import("./protocol.d.ts").Order} Order */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{beats: number, next: Point, steer: boolean}} Route `steer` if troops need leading. */
/**
 * A garrison or group. `left` troops have no job yet, and its production has none after `busy`.
 * @typedef {Point & {star?: Star, group?: Group, count: number, left: number, rate: number,
 *   busy: number, aim: number, routes: Route[], tasks: {job: Job, count: number}[]}} Force
 */
/** @typedef {"defend" | "raid" | "grow"} Kind */
/** @typedef {{star: Star, kind: Kind, need: number, beats: number, score: number}} Job */

const SPEED = 24;
const WALL_CLEARANCE = 45;
const NOVA_CLEARANCE = 35;
const HORIZON = 90; // Beats looked ahead.
const RAID_HORIZON = 40;
const RAID_WORTH = 1.35; // An enemy's level, against one of our own.
const RAID_MARGIN = 0.2; // Spare troops that a raid needs, as a share of its price.
const RAID_SLACK = 3.5; // Beats early at which raiders wait for the rest.
const STRIKE_BEATS = 6; // A raid names its target only this close to the end.
const WARNING = 12; // Enemies within these beats of a star will defend it.
const FIGHT_COST = 0.3; // The price of a troop that trades for a defender.
const DELAY_COST = 0.01; // Discount for each beat until a job is done.
const TRAVEL_COST = 0.021; // Discount for each beat that its troops fly.
const ROOM_WORTH = 0.04; // For each further level that a star could gain.
const CROWN_WORTH = 1.3;
const RISK = 0.2; // Discount on growth near the enemy.
const RISK_BEATS = 20;
const LOYALTY = 4; // Beats of head start for the job that troops already have.
const SUNK = 0.5; // The share of past progress that still counts as outlay.
const TOLERATED = 0.85; // Damage that we let a star take, as a share of the cost.
const DEFEND_EARLY = 8; // Beats to spare when defenders set out.
const LURK_BEATS = 12; // Idle enemies this near count as a threat.
const OVERKILL = 0.6; // Extra troops that a raid takes along, in costs.
const STANDOFF = 12; // Beats from the target at which early raiders wait.
const LATE_RESPONSE = 0.8; // The share of enemy production that joins a long siege.
const LURK_SHARE = 0.8;
const LEAST_SCORE = 0.35; // Troops wait at the front if no job scores this.
const POST_BEATS = 12;
const POST_OFFENCE = 2; // The pull of enemy stars on the front's post.
const CONTEST_COST = 0.6; // The price of a troop that trades over an empty star.
const CROWN_URGENCY = 4; // A crown's added worth as the score nears its end.
const LANDING_BEATS = 2; // Beats that a cloud takes to land.
const RAID_DELAY_COST = 0.016;

const SCRATCH = {
  supply: new Float64Array(HORIZON),
  travel: new Float64Array(HORIZON),
  rate: new Float64Array(HORIZON),
  rateTravel: new Float64Array(HORIZON),
};

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** @type {(a: Point, b: Point, length: number) => Point} */
function toward(a, b, length) {
  const share = length / (distance(a, b) || 1);
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** @type {(star: Star, beats: number) => Point} */
function placeIn(star, beats) {
  if (!star.orbit) return star;
  const { x, y } = star.orbit;
  const angle = (2 * Math.PI * beats) / star.orbit.beats;
  const [cos, sin, dx, dy] = [Math.cos(angle), Math.sin(angle), star.x - x, star.y - y];
  return { x: x + dx * cos - dy * sin, y: y + dx * sin + dy * cos };
}

/**
 * The share of the way from a to b at which it meets the wall, or -1.
 * @type {(a: Point, b: Point, wall: Wall) => number}
 */
function crossing(a, b, wall) {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const wx = wall.x2 - wall.x1;
  const wy = wall.y2 - wall.y1;
  const cross = dx * wy - dy * wx;
  const way = ((wall.x1 - a.x) * wy - (wall.y1 - a.y) * wx) / cross;
  if (!(way > 0 && way < 1)) return -1;
  const along = ((wall.x1 - a.x) * dy - (wall.y1 - a.y) * dx) / cross;
  const cap = 20 / Math.sqrt(wx * wx + wy * wy);
  return along > -cap && along < 1 + cap ? way : -1;
}

/**
 * Beats of straight flight from a to b, with waits at gates if it sets out `after` beats from now.
 * @type {(state: State, a: Point, b: Point, after: number) => number}
 */
function leg(state, a, b, after) {
  const flight = distance(a, b) / SPEED;
  let wait = 0;
  for (const wall of state.walls) {
    const way = crossing(a, b, wall);
    if (way < 0) continue;
    if (!wall.open) return Infinity;
    const cycle = wall.open + wall.shut;
    const phase = (state.beat + after + wait + way * flight + wall.shift) % cycle;
    if (phase > wall.open - 1) wait += cycle - phase + 1;
  }
  return flight + wait;
}

/** Wall ends and wormhole mouths, with the beats between each two. */
class Chart {
  /** @param {State} state */
  constructor(state) {
    /** @type {Point[]} */
    this.nodes = [];
    for (const { x1, y1, x2, y2 } of state.wormholes) {
      this.nodes.push({ x: x1, y: y1 }, { x: x2, y: y2 });
    }
    this.mouths = this.nodes.length;
    for (const { x1, y1, x2, y2 } of state.walls) {
      const a = { x: x1, y: y1 };
      const b = { x: x2, y: y2 };
      this.nodes.push(toward(a, b, -WALL_CLEARANCE), toward(b, a, -WALL_CLEARANCE));
    }
    const links = this.nodes.map((a, i) =>
      this.nodes.map((b, j) => (i < this.mouths && j === (i ^ 1) ? 0 : leg(state, a, b, 0))),
    );
    for (const [k, onward] of links.entries()) {
      for (const row of links) {
        for (let j = 0; j < row.length; j++) row[j] = Math.min(row[j], row[k] + onward[j]);
      }
    }
    this.links = links;
    this.toStar = state.stars.map((star) => this.field(state, star));
  }

  /** @type {(state: State, star: Star) => number[]} */
  field(state, star) {
    const last = this.nodes.map((node) => leg(state, node, star, 0));
    return this.links.map((row) => row.reduce((min, b, j) => Math.min(min, b + last[j]), Infinity));
  }

  /** @param {State} state */
  followOrbits(state) {
    for (const star of state.stars) if (star.orbit) this.toStar[star.id] = this.field(state, star);
  }

  /** @type {(state: State, from: Point) => Route[]} */
  routes(state, from) {
    const first = this.nodes.map((node) => leg(state, from, node, 0));
    return state.stars.map((star) => {
      let next = { x: star.x, y: star.y };
      if (star.orbit) next = placeIn(star, distance(from, next) / SPEED);
      if (star.orbit) next = placeIn(star, distance(from, next) / SPEED);
      let beats = leg(state, from, next, 0);
      let steer = star.orbit !== null && beats > 6 && beats < Infinity;
      const gated = beats < Infinity && beats > distance(from, next) / SPEED + 1;
      const field = this.toStar[star.id];
      for (let i = 0; i < first.length; i++) {
        if (first[i] + field[i] < beats - 0.5 && (first[i] > 1.5 || i < this.mouths)) {
          beats = first[i] + field[i];
          next = this.nodes[i];
          steer = gated && i >= this.mouths;
        }
      }
      if (beats === Infinity) beats = distance(from, star) / SPEED + 4;
      return { beats, next, steer };
    });
  }
}

/** One beat's plan. */
class Plan {
  /**
   * @param {State} state
   * @param {Chart} chart
   * @param {Map<string, number>} aims The star behind each point that troops were sent to.
   */
  constructor(state, chart, aims) {
    this.state = state;
    this.aims = aims;
    /** @type {Force[]} */
    this.mine = [];
    /** @type {Force[]} */
    this.foes = [];
    /** @type {(owner: number, count: number, rate: number, star?: Star, group?: Group) => void} */
    const add = (owner, count, rate, star, group) => {
      const { x, y } = /** @type {Point} */ (star ?? group);
      const aim = group?.to ?? aims.get(String(group?.point?.map(Math.round))) ?? -1;
      const routes = chart.routes(state, { x, y });
      const side = owner === state.you ? this.mine : this.foes;
      side.push({ x, y, star, group, count, left: count, rate, busy: 0, aim, routes, tasks: [] });
    };
    for (const star of state.stars) {
      for (const [i, count] of star.garrison.entries()) {
        const rate = star.owner === i + 1 ? star.level * state.swarm : 0;
        if (count || rate) add(i + 1, count, rate, star);
      }
    }
    for (const group of state.groups) add(group.owner, group.count, 0, undefined, group);
    this.hostile = state.stars.map((star) => this.opposition(star));
    this.exposure = state.stars.map((star) => this.exposureOf(star));
    this.safety = state.stars.map((s) => Math.exp(-RISK * this.exposure[s.id] * (1 + s.level)));
  }

  /** @type {(force: Force, star: Star) => number} */
  eta(force, star) {
    const { beats } = force.routes[star.id];
    return Math.round(force.aim === star.id ? beats - Math.min(LOYALTY, beats / 4) : beats);
  }

  /** @type {(star: Star) => number} */
  crownWorth(star) {
    if (!star.crown) return 0;
    const lead = Math.max(...this.state.factions.map((f) => f.points)) / this.state.points;
    return CROWN_WORTH + CROWN_URGENCY * lead * lead;
  }

  /**
   * The enemies to expect at a star, by each beat from now.
   * @param {Star} star
   */
  opposition(star) {
    const total = new Float64Array(HORIZON);
    const held = star.owner !== 0 && star.owner !== this.state.you;
    for (const foe of this.foes) {
      const beats = Math.round(foe.routes[star.id].beats);
      if (foe.star === star) {
        total[0] += foe.count;
        for (let t = 1; t < WARNING; t++) total[t] += foe.rate;
      } else if (foe.group?.to === star.id) {
        const landed = held && foe.group.duty === "spend" && beats > WARNING;
        if (foe.group.eta < HORIZON && !landed) total[foe.group.eta] += foe.count;
      } else if (star.owner === this.state.you) {
        const prize = star.level > 1 || star.crown;
        if (prize && foe.group?.duty !== "spend" && beats < LURK_BEATS) {
          total[beats] += LURK_SHARE * foe.count;
        }
      } else if (held && beats < WARNING) {
        total[Math.max(0, beats - 1)] += foe.count;
        for (let t = beats; t < WARNING; t++) total[t] += foe.rate;
      }
    }
    if (held) {
      for (const { rate, routes } of this.foes) {
        const first = Math.max(WARNING, Math.round(routes[star.id].beats) + WARNING / 2);
        for (let t = first; rate && t < HORIZON; t++) total[t] += LATE_RESPONSE * rate;
      }
    }
    for (let t = 1; t < HORIZON; t++) total[t] += total[t - 1];
    return total;
  }

  /** @type {(star: Star) => number} */
  exposureOf(star) {
    /** @type {(sum: number, force: Force) => number} */
    const weigh = (sum, force) =>
      sum + (force.count + 15 * force.rate) * Math.exp(-force.routes[star.id].beats / RISK_BEATS);
    const foes = this.foes.reduce(weigh, 0);
    return foes / (foes + this.mine.reduce(weigh, 1));
  }

  /** Holds each star that would fall, if enough troops can be there in time. */
  defend() {
    const { stars, you, cost } = this.state;
    for (const star of stars.filter((s) => s.owner === you).sort((a, b) => b.level - a.level)) {
      const hostile = this.hostile[star.id];
      const room = Math.max(0, TOLERATED * cost - star.damage);
      const falls = hostile.findIndex((count) => count > room);
      if (falls < 0) continue;
      const need = hostile[Math.min(HORIZON - 1, falls + 6)] - room;
      const { supply } = this.supply(star);
      const ready = supply.findIndex((count) => count >= need);
      if (supply[Math.min(HORIZON - 1, falls + 3)] < need - (1 - TOLERATED) * cost) {
        this.safety[star.id] = 0;
      } else if (ready < 0 || ready + DEFEND_EARLY >= falls) {
        const beats = ready < 0 ? falls + 3 : Math.min(ready, falls + 3);
        this.assign({ star, kind: "defend", need, beats, score: 0 });
      }
    }
  }

  /**
   * The free troops that can be at a star by each beat, and the beats that they would fly in all.
   * @param {Star} star
   */
  supply(star) {
    const { supply, travel, rate, rateTravel } = SCRATCH;
    for (const row of [supply, travel, rate, rateTravel]) row.fill(0);
    for (const force of this.mine) {
      const eta = this.eta(force, star);
      if (eta >= HORIZON) continue;
      supply[eta] += force.left;
      travel[eta] += force.left * eta;
      const start = eta + force.busy + 1;
      if (start >= HORIZON) continue;
      rate[start] += force.rate;
      rateTravel[start] += force.rate * eta;
    }
    for (let t = 1; t < HORIZON; t++) {
      rate[t] += rate[t - 1];
      rateTravel[t] += rateTravel[t - 1];
      supply[t] += supply[t - 1] + rate[t];
      travel[t] += travel[t - 1] + rateTravel[t];
    }
    return { supply, travel };
  }

  /**
   * The next job at a star, after `planned` levels that are already provided for.
   * @type {(star: Star, planned: number) => Job | null}
   */
  price(star, planned) {
    const { you, cost } = this.state;
    const raid = star.owner !== 0 && star.owner !== you;
    if (raid ? planned : star.level + planned >= star.max_level) return null;
    const progress = planned ? 0 : star.progress;
    const rival = !star.owner && star.claimant !== you ? progress : 0;
    const base = raid ? cost - star.damage : cost - progress + rival;
    const margin = raid ? RAID_MARGIN * base : 0;
    const hostile = this.hostile[star.id];
    const { supply, travel } = this.supply(star);
    for (let beats = 0; beats < (raid ? RAID_HORIZON : HORIZON); beats++) {
      const done = Math.min(HORIZON - 1, beats + (raid ? LANDING_BEATS : 1));
      const met = planned || star.owner === you ? 0 : hostile[done];
      const need = base + margin + rival + met;
      if (supply[beats] < need) continue;
      const room = star.max_level - star.level - planned - 1;
      const crown = star.owner === you || planned ? 0 : this.crownWorth(star);
      const worth = raid
        ? RAID_WORTH * (star.level + progress / cost + crown)
        : (1 + ROOM_WORTH * room + crown) * this.safety[star.id];
      const outlay =
        base + SUNK * (cost - base) + (raid ? FIGHT_COST : CONTEST_COST) * (met + rival);
      const wait =
        (raid ? RAID_DELAY_COST : DELAY_COST) * beats +
        (TRAVEL_COST * travel[beats]) / supply[beats];
      const score = ((worth * cost) / outlay) * Math.exp(-wait);
      return { star, kind: raid ? "raid" : "grow", need, beats, score };
    }
    return null;
  }

  /** @param {Job} job */
  assign(job) {
    let need = job.need;
    const near = this.mine
      .map((force) => ({ force, eta: this.eta(force, job.star) }))
      .filter(({ force, eta }) => eta <= job.beats && (force.left || force.rate))
      .sort((a, b) => a.eta - b.eta);
    for (const { force, eta } of near) {
      const spare = Math.max(0, job.beats - eta - force.busy - 1);
      need -= spare * force.rate;
      force.busy += spare;
    }
    for (const { force } of near) {
      const count = job.kind === "raid" ? force.left : Math.min(force.left, Math.ceil(need));
      if (count <= 0) continue;
      force.tasks.push({ job, count });
      force.left -= count;
      need -= count;
      if (need < -OVERKILL * this.state.cost) break;
    }
  }

  /** The star where spare troops wait: near rich enemy stars, and near our own that are exposed. */
  front() {
    const { stars, you } = this.state;
    const worths = stars.map((star) => {
      const worth = star.owner ? star.level - 0.5 + this.crownWorth(star) : 0;
      return worth * (star.owner === you ? this.exposure[star.id] : POST_OFFENCE);
    });
    let best = 0;
    let front;
    for (const { star, routes } of this.mine) {
      if (star?.owner !== you) continue;
      let pull = worths.reduce((sum, w, i) => sum + w * Math.exp(-routes[i].beats / POST_BEATS), 0);
      const waiting = this.mine.reduce(
        (sum, f) => sum + (f.routes[star.id].beats < 8 ? f.left : 0),
        0,
      );
      pull *= 1 + 0.2 * Math.min(2, waiting / this.state.cost);
      if (pull > best) [best, front] = [pull, star];
    }
    return front;
  }

  /** Takes the best job again and again, until no troops or jobs are left. */
  allocate() {
    const { stars } = this.state;
    const planned = stars.map(() => 0);
    let jobs = stars.flatMap((star) => this.price(star, 0) ?? []);
    // A job's score only falls as troops are taken, so only the leader needs a fresh price.
    while (jobs.length && this.mine.some((force) => force.left > 0)) {
      jobs.sort((a, b) => b.score - a.score);
      const { star } = jobs[0];
      jobs = jobs.slice(1);
      const job = this.price(star, planned[star.id]);
      if (!job || job.score < LEAST_SCORE) continue;
      if (job.score >= (jobs[0]?.score ?? 0)) {
        this.assign(job);
        planned[star.id]++;
      }
      jobs.push(job);
    }
    const front = this.front();
    const star = front ?? stars.find((s) => !s.owner) ?? stars[0];
    /** @type {Job} */
    const job = { star, kind: front ? "defend" : "grow", need: 0, beats: 0, score: 0 };
    for (const force of this.mine) if (force.left) force.tasks.push({ job, count: force.left });
  }

  /**
   * Where to wait, if flying on would put the troops in a nova as it fires.
   * @type {(force: Force, route: Route, star: Star) => Point | null}
   */
  shelter(force, route, star) {
    for (const nova of this.state.novas) {
      const fires = nova.every - ((this.state.beat + nova.shift) % nova.every);
      const reach = nova.radius + NOVA_CLEARANCE;
      if (fires * SPEED > reach + 3 * SPEED) continue;
      const landed = route.beats + (force.group?.radius ?? 60) / SPEED < fires;
      if (landed && distance(star, nova) < reach) continue;
      const flown = Math.min(fires * SPEED, distance(force, route.next));
      if (distance(toward(force, route.next, flown), nova) > reach) continue;
      const out = distance(force, nova) ? force : { x: nova.x + 1, y: nova.y };
      return toward(nova, out, reach + NOVA_CLEARANCE);
    }
    return null;
  }

  /**
   * The star or point that a force should make for, or null if a garrison should stay.
   * @type {(force: Force, job: Job) => number | Point | null}
   */
  heading(force, { star, kind, beats }) {
    const route = force.routes[star.id];
    if (force.star === star) return kind === "defend" ? null : star.id;
    const shelter = this.shelter(force, route, star);
    if (shelter) return force.star ? null : shelter;
    if (kind === "raid") {
      const early = beats > STRIKE_BEATS && beats - route.beats > RAID_SLACK;
      if (early && route.beats < STANDOFF) return force.star ? null : force;
      if (beats > STRIKE_BEATS && !route.steer) return placeIn(star, route.beats);
    }
    return route.steer ? route.next : star.id;
  }

  orders() {
    /** @type {Order[]} */
    const orders = [];
    this.aims.clear();
    // Garrisons go last, or an order to a passing group could sweep up the troops that they send.
    for (const force of [...this.mine].reverse()) {
      const { star, group } = force;
      for (const { job, count } of force.tasks) {
        const heading = this.heading(force, job);
        if (heading === null) continue;
        const guard = job.kind === "defend";
        const to =
          typeof heading === "number" ? heading : [Math.round(heading.x), Math.round(heading.y)];
        if (typeof to !== "number") this.aims.set(String(to), job.star.id);
        if (group?.to === to && (group.duty === "guard") === guard) continue;
        if (group && String(group.point) === String(to)) continue;
        orders.push({ ...(group ? { group: group.id } : { from: star?.id }), to, count, guard });
      }
    }
    return orders;
  }
}

/** @type {Chart | undefined} */
let chart;
/** @type {Map<string, number>} */
const aims = new Map();

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {State} */
  const state = JSON.parse(line);
  chart ??= new Chart(state);
  chart.followOrbits(state);
  const plan = new Plan(state, chart, aims);
  plan.defend();
  plan.allocate();
  process.stdout.write(`${JSON.stringify(plan.orders())}\n`);
}
