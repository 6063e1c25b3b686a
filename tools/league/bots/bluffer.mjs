// Bluffer hides where its troops are going. On every beat it shares them all out afresh: first to
// stars under attack, then to the builds, upgrades and raids that pay soonest, and the rest to a
// front star. A raid takes far more troops than it needs, and is ordered to some other star in
// about the same direction until it is two beats from its target. Other troops are ordered to an
// enemy star whenever one lies straight ahead, so that they look like an attack.
//
// Troops are counted in hundredths of a star's cost, so the swarm factor changes nothing.

import { createInterface } from "node:readline";

/** @typedef {import("./protocol.d.ts").State} State */
/** @typedef {import("./protocol.d.ts").Star} Star */
/** @typedef {import("./protocol.d.ts").Group} Group */
/** @typedef {import("./protocol.d.ts").Order} Order */
/** @typedef {{x: number, y: number}} Place */
/** @typedef {"guard" | "upgrade" | "claim" | "raid"} Kind */
/** @typedef {{kind: Kind, star: Star, troops: number}} Task */
/** @typedef {Task & {value: number}} Job */
/**
 * A garrison or a flying group.
 * @typedef {object} Unit
 * @property {number} x
 * @property {number} y
 * @property {number} free Troops that have no task yet.
 * @property {number} home A garrison's star, or -1.
 * @property {Group | null} group
 * @property {number} rate Troops that its star makes in a beat.
 * @property {number} booked Beats of that production that are already promised.
 * @property {Task[]} tasks
 */
/**
 * One beat's view. The lists of lists give troops that can be there, by star and then by beat.
 * @typedef {object} Board
 * @property {State} state
 * @property {number} scale Hundredths of the cost in one troop.
 * @property {Unit[]} units Ours.
 * @property {Star[]} own
 * @property {Star[]} hostile
 * @property {number[][]} coming Enemies that are there or on their way.
 * @property {number[][]} threat Enemies that could turn to it.
 * @property {number[]} risk By star, the most that the enemy could soon outnumber us there.
 */

const COST = 100;
const SPEED = 24;
const LANDING_RADIUS = 20;
const HORIZON = 90;

// Defence.
const DEFENCE_BEATS = 30;
const DEFENCE_MARGIN = 25;
const DEFENCE_LATENESS = 2;
const DEFENCE_HOPE = 1.1;
const PROWLER_BEATS = 10;
const BUSY_ENEMY_WEIGHT = 0.7;
const RISK_BEATS = 25;
const UPGRADE_RISK = 200;

// Choice of jobs.
const PATIENCE_BEATS = 8;
const LOYALTY_BEATS = 2;
const RIVAL_CLAIM_WEIGHT = 0.6;
const RIVAL_CLAIM_BEATS = 3;

// Raids.
const RAID_VALUE = 1.5;
const RAID_MARGIN = 15;
const RAID_BEATS = 25;
const RAID_OVERKILL = 2.8;
const RAID_STRAGGLER_BEATS = 7;
const WARNING_BEATS = 5;
const WARNING_SHARE = 0.2;

// Bluffs. An alignment is the cosine of the angle between the true course and the stated one.
const REVEAL_DISTANCE = 78;
const FEINT_DISTANCE = 120;
const DECOY_DISTANCE = 150;
const DECOY_SPREAD = 600;
const DECOY_SPREAD_BONUS = 0.1;
const ALIGNMENT = { raid: 0.5, guard: 0.92, upgrade: 0.96, claim: 0.96 };

// The reserve's star, scored in units of distance from the enemy.
const POST_LEVEL_BONUS = 120;
const POST_LOYALTY = 100;
const SPLINTER = 3;

/** @type {Set<number>} */
let lastTargets = new Set();
let lastPost = -1;

/** @type {(a: Place, b: Place) => number} */
const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** @type {(unit: Unit, star: Star) => number} */
const flight = (unit, star) => Math.max(0, distance(unit, star) - LANDING_RADIUS) / SPEED;

/** @type {(unit: Unit, star: Star) => boolean} */
const isBound = (unit, star) => (unit.group ? unit.group.to : unit.home) === star.id;

/** @type {(curve: number[], beat: number) => number} */
const at = (curve, beat) => curve[Math.min(HORIZON - 1, Math.round(beat))];

/** @type {(state: State, wanted: (faction: number) => boolean) => Unit[]} */
function unitsOf(state, wanted) {
  /** @type {Unit[]} */
  const units = [];
  /** @type {(place: Place, count: number, home: number, group: Group | null, rate: number) => void} */
  const add = ({ x, y }, count, home, group, rate) => {
    units.push({
      x,
      y,
      free: (count * COST) / state.cost,
      home,
      group,
      rate,
      booked: 0,
      tasks: [],
    });
  };
  for (const star of state.stars) {
    star.garrison.forEach((count, index) => {
      const rate = star.owner === index + 1 ? star.level : 0;
      if (wanted(index + 1) && (count || rate)) add(star, count, star.id, null, rate);
    });
  }
  for (const group of state.groups) if (wanted(group.owner)) add(group, group.count, -1, group, 0);
  return units;
}

const growth = new Float64Array(HORIZON);

/**
 * The free troops that can reach a star by each beat, with or without those yet to be made.
 * @param {Unit[]} units
 * @param {Star} star
 * @param {(unit: Unit, beats: number) => number} [weight]
 */
function reach(units, star, unborn = true, weight) {
  /** @type {number[]} */
  const curve = new Array(HORIZON).fill(0);
  growth.fill(0);
  for (const unit of units) {
    if (!unit.free && !unit.rate) continue;
    const beats = flight(unit, star);
    const arrival = Math.round(beats);
    if (arrival >= HORIZON) continue;
    const share = weight ? weight(unit, arrival) : 1;
    curve[arrival] += unit.free * share;
    const start = Math.round(beats + unit.booked);
    if (unborn && start < HORIZON) growth[start] += unit.rate * share;
  }
  for (let beat = 1; beat < HORIZON; beat++) {
    curve[beat] += curve[beat - 1] + growth[beat - 1];
    growth[beat] += growth[beat - 1];
  }
  return curve;
}

/** @type {(state: State) => Board} */
function survey(state) {
  const { stars, you } = state;
  const units = unitsOf(state, (faction) => faction === you);
  const foes = unitsOf(state, (faction) => faction !== you);
  const coming = stars.map((star) =>
    reach(foes, star, true, (foe, beats) =>
      isBound(foe, star) || (foe.group?.point && beats < PROWLER_BEATS) ? 1 : 0,
    ),
  );
  const threat = stars.map((star) =>
    reach(foes, star, true, (foe) =>
      foe.group?.duty === "spend" && !isBound(foe, star) ? BUSY_ENEMY_WEIGHT : 1,
    ),
  );
  const risk = stars.map((star) => {
    if (star.owner !== you) return 0;
    const ours = reach(units, star).slice(0, RISK_BEATS);
    return Math.max(...ours.map((troops, beat) => threat[star.id][beat] - troops));
  });
  const own = stars.filter((star) => star.owner === you);
  const hostile = stars.filter((star) => star.owner && star.owner !== you);
  return { state, scale: COST / state.cost, units, own, hostile, coming, threat, risk };
}

/**
 * Gives a task to the nearest free troops, and future production, that can arrive in time.
 * @type {(units: Unit[], task: Task, deadline: number) => void}
 */
function assign(units, { kind, star, troops }, deadline) {
  const nearest = units
    .filter((unit) => (unit.free > 0 || unit.rate) && flight(unit, star) <= deadline + 0.5)
    .map((unit) => ({ unit, rank: flight(unit, star) - (unit.group?.to === star.id ? 1 : 0) }))
    .sort((a, b) => a.rank - b.rank);
  let need = troops;
  for (const { unit } of nearest) {
    if (need <= 0) break;
    const taken = Math.min(unit.free, need);
    if (taken > 0) unit.tasks.push({ kind, star, troops: taken });
    unit.free -= taken;
    need -= taken;
    if (!unit.rate) continue;
    const spare = deadline - flight(unit, star) - unit.booked;
    const beats = Math.max(0, Math.min(need / unit.rate, spare));
    unit.booked += beats;
    need -= beats * unit.rate;
  }
}

/**
 * Sends just enough guards to keep a star short of falling. False if it cannot be saved.
 * @type {(board: Board, star: Star) => boolean}
 */
function defend({ units, coming, scale }, star) {
  const attack = coming[star.id];
  const slack = Math.max(0, COST - star.damage * scale - DEFENCE_MARGIN);
  if (attack[DEFENCE_BEATS] <= slack) return true;
  const ours = reach(units, star);
  for (let beat = 0; beat <= DEFENCE_BEATS; beat++) {
    const help = at(ours, beat + DEFENCE_LATENESS) * DEFENCE_HOPE;
    if (attack[beat] - slack - DEFENCE_MARGIN > help) return false;
  }
  let sent = 0;
  for (let beat = 0; beat <= DEFENCE_BEATS; beat += 2) {
    const need = attack[beat] - slack;
    if (need <= sent) continue;
    let deadline = Math.max(0, beat - 2);
    while (deadline < HORIZON - 1 && ours[deadline] < need) deadline++;
    assign(units, { kind: "guard", star, troops: need - sent }, deadline);
    sent = need;
  }
  return true;
}

/** @type {(board: Board, star: Star, held: Star[]) => Job[]} */
function jobsAt({ state, scale, risk }, star, held) {
  const progress = star.progress * scale;
  const damage = star.damage * scale;
  if (!star.owner) {
    const troops = COST + (star.claimant === state.you ? -progress : progress);
    return [{ kind: "claim", star, troops, value: 1 }];
  }
  if (star.owner !== state.you) {
    const value = RAID_VALUE * (star.level + progress / COST);
    return [{ kind: "raid", star, troops: COST - damage + RAID_MARGIN, value }];
  }
  const troops = COST - progress;
  const safe = held.includes(star) && risk[star.id] + troops + damage <= UPGRADE_RISK;
  return safe && star.level < star.max_level ? [{ kind: "upgrade", star, troops, value: 1 }] : [];
}

/**
 * The enemies that a job must also pay for, if it ends on a given beat.
 * @type {(board: Board, job: Job, beat: number) => number}
 */
function resistance({ coming, threat }, { kind, star }, beat) {
  if (kind === "claim") return RIVAL_CLAIM_WEIGHT * at(coming[star.id], beat + RIVAL_CLAIM_BEATS);
  if (kind !== "raid") return 0;
  const warning = Math.min(beat, WARNING_BEATS + WARNING_SHARE * beat);
  return Math.max(at(coming[star.id], beat + 1), at(threat[star.id], warning));
}

/**
 * When the free troops could finish a job, and how many it would take. Null if it is out of reach,
 * though the first job of a beat may be any peaceful one.
 * @type {(board: Board, job: Job, first: boolean) => {beats: number, troops: number} | null}
 */
function estimate(board, job, first) {
  const raid = job.kind === "raid";
  const ours = reach(board.units, job.star, !raid);
  for (let beats = 0; beats < (raid ? RAID_BEATS + 1 : HORIZON); beats++) {
    const troops = job.troops + resistance(board, job, beats);
    if (ours[beats] >= troops) return { beats, troops };
  }
  if (raid || !first) return null;
  const nearest = Math.min(...board.units.map((unit) => flight(unit, job.star)));
  return { beats: HORIZON + nearest, troops: job.troops };
}

/**
 * Takes the job that pays soonest, again and again, until troops or jobs run out.
 * @type {(board: Board, held: Star[]) => void}
 */
function work(board, held) {
  const jobs = new Set(board.state.stars.flatMap((star) => jobsAt(board, star, held)));
  /** @type {Set<number>} */
  const targets = new Set();
  while (board.units.some((unit) => unit.free > 0)) {
    let best = null;
    for (const job of jobs) {
      const plan = estimate(board, job, !targets.size);
      if (!plan) {
        jobs.delete(job);
        continue;
      }
      const loyalty = lastTargets.has(job.star.id) ? LOYALTY_BEATS : 0;
      const score = job.value / (plan.beats + PATIENCE_BEATS - loyalty);
      if (!best || score > best.score) best = { job, plan, score };
    }
    if (!best) break;
    const { job, plan } = best;
    const raid = job.kind === "raid";
    const troops = plan.troops * (raid ? RAID_OVERKILL : 1);
    assign(board.units, { ...job, troops }, plan.beats + (raid ? RAID_STRAGGLER_BEATS : 0));
    jobs.delete(job);
    targets.add(job.star.id);
  }
  lastTargets = targets;
}

/**
 * Sends the troops that are left to a rich, exposed star near the enemy.
 * @type {(board: Board, held: Star[]) => void}
 */
function postReserve({ units, own, hostile, risk }, held) {
  let post = own[0];
  if (!post) return;
  let best = -Infinity;
  for (const star of held) {
    const score =
      star.level * POST_LEVEL_BONUS +
      Math.max(0, risk[star.id] + COST) +
      (star.id === lastPost ? POST_LOYALTY : 0) -
      Math.min(...hostile.map((other) => distance(other, star)));
    if (score > best) [best, post] = [score, star];
  }
  lastPost = post.id;
  for (const unit of units) {
    if (unit.free <= 0) continue;
    if (unit.group && unit.tasks.length && unit.free < SPLINTER) unit.tasks[0].troops += unit.free;
    else unit.tasks.push({ kind: "guard", star: post, troops: unit.free });
  }
}

/**
 * A false destination that still carries a unit toward its task, or null to tell the truth.
 * @type {(board: Board, unit: Unit, task: Task) => number | number[] | null}
 */
function bluff({ state, hostile }, unit, { kind, star }) {
  const raid = kind === "raid";
  const way = distance(unit, star);
  const straight = !state.walls.length && !state.wormholes.length;
  if (!straight || way <= (raid ? REVEAL_DISTANCE : FEINT_DISTANCE)) return null;
  let best = ALIGNMENT[kind];
  let decoy = null;
  for (const other of raid ? state.stars : hostile) {
    const length = distance(unit, other);
    if (other === star || length < DECOY_DISTANCE) continue;
    const dot = (other.x - unit.x) * (star.x - unit.x) + (other.y - unit.y) * (star.y - unit.y);
    const spread = raid ? Math.min(1, distance(other, star) / DECOY_SPREAD) : 0;
    const score = dot / (way * length) + DECOY_SPREAD_BONUS * spread;
    if (score > best) [best, decoy] = [score, other.id];
  }
  return decoy ?? (raid ? [Math.round(star.x), Math.round(star.y)] : null);
}

/** @type {(board: Board, unit: Unit) => Order[]} */
function ordersFor(board, unit) {
  const { group, home } = unit;
  const moves = unit.tasks.map((task) => {
    const lie = bluff(board, unit, task);
    const guard = lie === null && task.kind === "guard";
    const count = Math.max(1, Math.round(task.troops / board.scale));
    return { to: lie ?? task.star.id, guard, count };
  });
  const changes = moves.filter(({ to, guard }) =>
    group ? group.to !== to || (group.duty === "guard") !== guard : !guard || home !== to,
  );
  return changes.map(({ to, guard, count }, index) => {
    if (!group) return { from: home, to, guard, count };
    const takesTheRest = index === moves.length - 1;
    return takesTheRest ? { group: group.id, to, guard } : { group: group.id, to, guard, count };
  });
}

/** @type {(state: State) => Order[]} */
function think(state) {
  const board = survey(state);
  const richestFirst = [...board.own].sort((a, b) => b.level - a.level);
  const held = richestFirst.filter((star) => defend(board, star));
  work(board, held);
  postReserve(board, held);
  // Groups go first, or their orders would sweep up troops that a garrison has just sent.
  const groups = board.units.filter((unit) => unit.group);
  const garrisons = board.units.filter((unit) => !unit.group);
  return [...groups, ...garrisons].flatMap((unit) => ordersFor(board, unit));
}

for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(JSON.stringify(think(JSON.parse(line))) + "\n");
}
