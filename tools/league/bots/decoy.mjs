// Decoy hides its targets. Every beat it pools all its troops and deals them out afresh:
// to defence, to short strikes, then to the builds and upgrades that it can fund soonest. The rest
// drift to where the local balance is closest. In flight it names a decoy star where it can.
import { createInterface } from "node:readline";

/** @typedef {import("./protocol.d.ts").State} State */
/** @typedef {import("./protocol.d.ts").Group} Group */
/** @typedef {import("./protocol.d.ts").Order} Order */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {"guard" | "spend" | "strike"} Duty */
/**
 * A star, with the lists that `survey` adds and the stakes that `manoeuvre` adds.
 * @typedef {import("./protocol.d.ts").Star &
 *   {friends: Arrival[], foes: Arrival[], stakes: number[]}} Star
 */
/**
 * A garrison or a group. `free` counts its troops with no job yet, `goal` is a star's id, `rate` is
 * the troops that it gains a beat, and `busy` is the beats of that production already booked.
 * @typedef {Point & {owner: number, count: number, free: number, goal: number | null, rate: number,
 *   busy: number} & ({group: Group, star?: undefined} | {star: Star, group?: undefined})} Packet
 */
/**
 * A packet's flight to a star, in beats. `rank` is less if it is bound there already.
 * @typedef {{packet: Packet, time: number, rank: number}} Arrival
 */
/**
 * Troops assigned to a duty at a star, or drifting to a point.
 * @typedef {{packet: Packet, count: number} & ({star: Star, duty: Duty, point?: undefined} |
 *   {point: number[], star?: undefined, duty?: undefined})} Send
 */
/** @typedef {Omit<State, "stars"> & {stars: Star[]}} Board */
/**
 * `open` means no walls or wormholes, and `glut` means troops enough for any strike to be worth it.
 * @typedef {Board & {mine: Packet[], foes: Packet[], army: number, sends: Send[], open?: boolean,
 *   glut?: boolean}} World
 */
/** @typedef {{star: Star, need: number, beats: number}} Strike */
/**
 * A build or an upgrade. `beats` is the time to fund it, and `delay` is its handicap in beats.
 * @typedef {{star: Star, safe: boolean, need: number, delay: number, level: number,
 *   beats: number}} Job
 */

const SPEED = 24; // Units a beat.
const HORIZONS = [3, 7, 12, 18, 26]; // The beats ahead at which a star's balance is weighed.
const STRIDE = 70; // How far ahead a point to fly to is set, in units.
const BAND = 60; // Spare troops within this many units of a leader drift with it.
const BATCH = 0.08; // The fewest spare troops that leave a garrison, in costs.
const UNMASK = 100; // Within this many units of their star, troops name it honestly.
const DECOY_RANGE = 150; // A decoy must be more than this many units away.
const K = {
  absorb: 0.57, // The share of a star's cost that attackers may waste on it.
  defendHorizon: 16.08, // Attacks further off than this many beats are ignored.
  defendSlack: 6.32, // Defenders may arrive this many beats after the attackers.
  strikeHorizon: 5, // The longest flight to a strike, in beats.
  strikeMargin: 0.25, // Spare troops in a strike, in costs.
  response: 0.91, // The share of the enemies in range expected to defend.
  reaction: 4.26, // The beats that they take to set out.
  strikeLevel: 10, // Beats of flight that a level of the victim is worth.
  strikeBias: -6.6, // Beats added to a strike's worth. Below zero worth, it takes a glut to strike.
  stick: 1.13, // Beats of preference for troops already on their way.
  risk: 2.96, // The greatest local deficit, in costs, at which to invest.
  riskBeats: 9.88, // Beats of delay that a deficit of one cost is worth.
  riskHorizon: 28.27, // The furthest that a deficit looks ahead, in beats.
  room: 1.79, // Beats of delay that each further level of an empty star is worth.
  blur: 4.76, // The softness of a horizon's edge, in beats.
  width: 0.35, // The lead that counts as close, as a share of (a cost + a tenth of our army).
  decay: 0.78, // The weight of each horizon relative to the one before.
  emptyWorth: 0.21, // The stake in an empty star, for each level that it can hold.
  toll: 1.02, // The lead at which a sound star is expected to fall, in costs.
  ownPower: 0.82, // The exponent on the level in the stake in our own star.
  foePower: 1.5, // The exponent on the level in the stake in an enemy star.
  foeWorth: 0.4, // The weight of the stake in an enemy star, relative to our own.
  guardBluff: 0.94, // The least cosine between a decoy and the true heading, for guards.
  spendBluff: 0.96, // The same, for builds and upgrades.
  strikeBluff: 0.9, // The same, for strikes.
  grab: 1, // Beats of preference for each level of an empty star midway between the sides.
  eager: 0.81, // Below this deficit, in costs, an upgrade is paid into before it is funded.
  grabWidth: 15.27, // The gap between the sides' mean flights, in beats, that counts as midway.
  bluff: 0.84, // The least cosine between a decoy and the true heading, for drifting troops.
  declared: 0.56, // The share expected at our star of an enemy packet that names it.
  passing: 1.15, // The share expected of one that passes it on the way to another of ours.
  detour: 60, // The longest detour that counts as passing, in units.
  nearBeats: 11.9, // Other enemies within this many beats menace a star above level 1.
  near: 0.38, // The share of those enemies expected.
  front: 0.13, // Beats of delay for each beat from an empty star to the nearest enemy star.
  upgradeBias: -5, // Beats of delay added to an upgrade.
  travel: 0.58, // Beats of delay for each beat of the mean flight to an investment.
  rivalShare: 1.1, // Troops added to an empty star's price for each nearby enemy bound for it.
  contest: 0.1, // Troops added for each other nearby enemy.
  contestBeats: 5, // The longest flight at which an enemy counts as nearby, in beats.
  overkill: 1.23, // The troops sent on a strike, as a multiple of those needed.
};

/**
 * Where last beat's packets were, were sent, and were really going.
 * @type {(Point & {to: number | number[], goal?: number})[]}
 */
let intents = [];

/** @type {<T>(list: T[], f: (item: T) => number) => number} */
const sum = (list, f) => list.reduce((total, item) => total + f(item), 0);

/** @type {(a: Point, b: Point) => number} */
const gap = (a, b) => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

/** @type {(a: Point, b: Point) => number} */
const flight = (a, b) => Math.max(0, gap(a, b) - 30) / SPEED;

/**
 * @template T
 * @param {T[]} list
 * @param {(item: T) => number} score
 */
function best(list, score) {
  let winner = null;
  let top = -Infinity;
  for (const item of list) {
    const value = score(item);
    if (value > top) [winner, top] = [item, value];
  }
  return winner;
}

/**
 * The star that a group is bound for: ours by last beat's intents, others by their word.
 * @param {Group} group
 * @param {Star[]} stars
 * @param {number} you
 */
function goalOf(group, stars, you) {
  if (group.owner === you) {
    const same = intents.filter(({ to }) => `${to}` === `${group.to ?? group.point}`);
    return best(same, (intent) => -gap(intent, group))?.goal ?? null;
  }
  if (group.to !== null) return group.to;
  const [x, y] = /** @type {number[]} */ (group.point);
  return stars.find((star) => gap(star, { x, y }) < 40)?.id ?? null;
}

/**
 * Every garrison and group as a packet of troops.
 * @param {Board} state
 * @returns {Packet[]}
 */
function packetsOf({ stars, groups, you }) {
  /** @type {Packet[]} */
  const packets = groups.map((group) => ({
    x: group.x,
    y: group.y,
    owner: group.owner,
    count: group.count,
    free: group.count,
    goal: goalOf(group, stars, you),
    group,
    rate: 0,
    busy: 0,
  }));
  for (const star of stars) {
    star.garrison.forEach((count, seat) => {
      const rate = star.owner === seat + 1 ? star.level : 0;
      if (count === 0 && rate === 0) return;
      packets.push({
        x: star.x,
        y: star.y,
        owner: seat + 1,
        count,
        free: count,
        goal: star.id,
        star,
        rate,
        busy: 0,
      });
    });
  }
  return packets;
}

/**
 * The state, with each star's list of friends and foes by their flight time to it.
 * @param {Board} state
 * @returns {World}
 */
function survey(state) {
  const packets = packetsOf(state);
  const mine = packets.filter((packet) => packet.owner === state.you);
  const foes = packets.filter((packet) => packet.owner !== state.you);
  for (const star of state.stars) {
    /** @type {(packet: Packet) => Arrival} */
    const timed = (packet) => {
      const time = flight(packet, star);
      return { packet, time, rank: time - (packet.goal === star.id ? K.stick : 0) };
    };
    star.friends = mine.map(timed).sort((a, b) => a.rank - b.rank);
    star.foes = foes.map(timed).sort((a, b) => a.time - b.time);
  }
  return { ...state, mine, foes, army: sum(mine, (packet) => packet.count), sends: [] };
}

/**
 * The troops of a list that could be at its star within so many beats.
 * @param {Arrival[]} list
 * @param {number} beats
 */
function reach(list, beats) {
  return sum(list, ({ packet, time }) =>
    time <= beats ? packet.count + packet.rate * (beats - time) : 0,
  );
}

/**
 * How far the enemy could outnumber us at a star, in costs.
 * @param {World} world
 * @param {Star} star
 */
function deficit(world, star) {
  /** @type {(beats: number) => number} */
  const at = (beats) => reach(star.foes, beats) - reach(star.friends, beats);
  const worst = Math.max(at(K.riskHorizon / 3), at((K.riskHorizon * 2) / 3), at(K.riskHorizon));
  return worst / world.cost;
}

/**
 * @param {World} world
 * @param {Packet} packet
 * @param {number} count
 * @param {Star} star
 * @param {Duty} duty
 */
function assign(world, packet, count, star, duty) {
  const taken = Math.min(packet.free, Math.ceil(count));
  if (taken <= 0) return 0;
  packet.free -= taken;
  world.sends.push({ packet, count: taken, star, duty });
  return taken;
}

/**
 * Assigns the nearest free troops that are within so many beats of a star.
 * @param {World} world
 * @param {Star} star
 * @param {number} need
 * @param {number} beats
 * @param {Duty} duty
 */
function draft(world, star, need, beats, duty) {
  for (const { packet, time } of star.friends) {
    if (need <= 0) break;
    if (time <= beats) need -= assign(world, packet, need, star, duty);
  }
}

/**
 * @param {Star} star
 * @param {number} beats
 */
function freeWithin(star, beats) {
  return sum(star.friends, ({ packet, time }) => (time <= beats ? packet.free : 0));
}

/**
 * The share of an enemy packet to expect at our star. Master names a star behind its target.
 * @param {World} world
 * @param {Packet} packet
 * @param {Star} star
 * @param {number} time
 */
function menace(world, packet, star, time) {
  if (time < 3) return 1;
  if (packet.goal === star.id) return K.declared;
  const goal = packet.goal === null ? null : world.stars[packet.goal];
  if (packet.group && goal?.owner === world.you) {
    const detour = gap(packet, star) + gap(star, goal) - gap(packet, goal);
    if (detour < K.detour) return K.passing;
  }
  return time < K.nearBeats && star.level > 1 ? K.near : 0;
}

/**
 * The waves bound for our star, each as the defenders needed by a deadline.
 * @param {World} world
 * @param {Star} star
 */
function wavesAt(world, star) {
  const waves = [];
  let total = star.damage - K.absorb * world.cost;
  for (const { packet, time } of star.foes) {
    if (time > K.defendHorizon) break;
    const share = menace(world, packet, star, time);
    if (share === 0) continue;
    total += share * packet.count;
    const need = total - star.level * time;
    if (need > 0) waves.push({ need, deadline: time + K.defendSlack });
  }
  return waves;
}

/** @param {World} world */
function defend(world) {
  const own = world.stars.filter((star) => star.owner === world.you);
  for (const star of own.sort((a, b) => b.level - a.level)) {
    const waves = wavesAt(world, star);
    const spare = (1 - K.absorb + 0.3) * world.cost;
    if (waves.some((wave) => freeWithin(star, wave.deadline + 2) + spare < wave.need)) continue;
    let sent = 0;
    for (const { need, deadline } of waves) {
      if (need <= sent) continue;
      const got = Math.min(Math.ceil(need - sent), freeWithin(star, deadline));
      draft(world, star, got, deadline, "guard");
      sent += got;
    }
  }
}

/**
 * The enemies expected to stand in the way of a strike that lands in so many beats.
 * @param {Star} star
 * @param {number} beats
 */
function resistance(star, beats) {
  return sum(star.foes, ({ packet, time }) => {
    if (packet.goal === star.id || time < 2) {
      return time <= beats + 2 ? packet.count + packet.rate * (beats + 2) : 0;
    }
    const spare = beats + 2 - K.reaction - time;
    return spare > 0 ? K.response * (packet.count + packet.rate * spare) : 0;
  });
}

/**
 * The soonest strike that should destroy a star, or null.
 * @param {World} world
 * @param {Star} star
 * @returns {Strike | null}
 */
function planStrike(world, star) {
  const toll = world.cost - star.damage;
  let force = 0;
  let committed = 0;
  let beats = 0;
  for (const { packet, time } of star.friends) {
    if (time > K.strikeHorizon) break;
    if (packet.free === 0) continue;
    force += packet.free;
    if (packet.group && packet.goal === star.id) committed += packet.free;
    beats = Math.max(beats, time);
    if (force < toll) continue;
    const margin = committed > force / 2 || beats < 3 ? 0.03 : K.strikeMargin;
    const need = toll + resistance(star, beats) + margin * world.cost;
    if (force >= need) return { star, need, beats };
  }
  return null;
}

/** @param {World} world */
function strike(world) {
  let targets = world.stars.filter((star) => star.owner && star.owner !== world.you);
  /** @type {(plan: Strike) => number} */
  const worth = (plan) => K.strikeLevel * plan.star.level - plan.beats + K.strikeBias;
  for (;;) {
    const plans = targets.flatMap((star) => planStrike(world, star) ?? []);
    const plan = best(plans, worth);
    if (!plan || (worth(plan) < 0 && !world.glut)) return;
    draft(world, plan.star, plan.need * K.overkill, plan.beats + 2, "strike");
    targets = plans.map(({ star }) => star).filter((star) => star !== plan.star);
  }
}

/**
 * The troops that a star's next level takes.
 * @param {World} world
 * @param {Star} star
 */
function price(world, star) {
  if (star.owner) return world.cost - star.progress;
  const claim = star.claimant === world.you ? -star.progress : star.progress;
  const rivals = sum(star.foes, ({ packet, time }) => {
    if (time > K.contestBeats) return 0;
    return packet.count * (packet.goal === star.id ? K.rivalShare : K.contest);
  });
  return world.cost + claim + rivals;
}

/**
 * The beats until free troops and unbooked production could bring so many to a star.
 * @param {Star} star
 * @param {number} need
 */
function fundingTime(star, need) {
  let [low, high] = [0, 128];
  while (high - low > 0.5) {
    const beats = (low + high) / 2;
    let total = 0;
    for (const { packet, rank } of star.friends) {
      if (rank > beats) break;
      total += packet.free;
      if (packet.rate) total += packet.rate * Math.max(0, beats - rank - packet.busy);
    }
    if (total >= need) high = beats;
    else low = beats;
  }
  return high;
}

/**
 * The beats from a star to the nearest enemy star.
 * @param {Star} star
 */
function depth(star) {
  return star.foes.find(({ packet }) => packet.rate)?.time ?? 0;
}

/**
 * An empty star's levels, by how evenly it lies between our stars and the enemy's.
 * @param {World} world
 * @param {Star} star
 */
function prize(world, star) {
  /** @type {(list: Arrival[]) => number} */
  const mean = (list) =>
    sum(list, ({ packet, time }) => packet.rate * time) /
    (sum(list, ({ packet }) => packet.rate) || 1);
  return star.max_level * bell((mean(star.friends) - mean(star.foes)) / K.grabWidth);
}

/**
 * The mean flight of the nearest free troops to a star, up to so many.
 * @param {Star} star
 * @param {number} need
 */
function haul(star, need) {
  let [count, total] = [0, 0];
  for (const { packet, time } of star.friends) {
    const taken = Math.min(packet.free, need - count);
    count += taken;
    total += taken * time;
  }
  return total / (count || 1);
}

/**
 * @param {World} world
 * @returns {Job[]}
 */
function investments(world) {
  const jobs = [];
  for (const star of world.stars) {
    if (star.owner && (star.owner !== world.you || star.level === star.max_level)) continue;
    const risk = deficit(world, star);
    if (risk > K.risk) continue;
    const room = star.owner ? 0 : star.max_level - 1;
    const delay =
      K.riskBeats * Math.max(0, risk) -
      K.room * room +
      (star.owner ? K.upgradeBias : K.front * depth(star) - K.grab * prize(world, star));
    const need = price(world, star);
    jobs.push({ star, safe: risk < K.eager, need, delay, level: star.level + 1, beats: 0 });
  }
  return jobs;
}

/** @param {World} world */
function invest(world) {
  let jobs = investments(world);
  for (let round = 0; round < 10 && jobs.length && world.mine.some((p) => p.free); round++) {
    for (const job of jobs) job.beats = fundingTime(job.star, job.need);
    const job = /** @type {Job} */ (
      best(jobs, ({ star, need, beats, delay }) => -beats - delay - K.travel * haul(star, need))
    );
    const { star, beats } = job;
    const ready = !star.owner || freeWithin(star, 3) >= job.need;
    let need = job.need;
    for (const { packet, rank } of star.friends) {
      if (rank > beats) break;
      const near = ready && flight(packet, star) <= 3;
      const duty = near || job.safe || !star.owner ? "spend" : "guard";
      need -= assign(world, packet, need, star, duty);
      if (packet.rate) packet.busy = Math.max(packet.busy, beats - rank);
    }
    jobs = jobs.filter((other) => other !== job);
    if (job.level < star.max_level && round < 9) {
      jobs.push({ ...job, need: world.cost, level: job.level + 1 });
    }
  }
}

/** @type {(z: number) => number} */
const bell = (z) => 1 / ((1 + z * z) * Math.sqrt(1 + z * z));

/** @type {(z: number) => number} */
const ramp = (z) => 0.5 + (0.5 * z) / Math.sqrt(1 + z * z);

/**
 * Like reach, but with a soft edge.
 * @param {Arrival[]} list
 * @param {number} beats
 */
function presence(list, beats) {
  return sum(
    list,
    ({ packet, time }) =>
      packet.count * ramp((beats - time) / K.blur) + packet.rate * Math.max(0, beats - time),
  );
}

/**
 * What one more troop within each horizon of a star is worth: most where the issue is close.
 * @param {World} world
 * @param {Star} star
 */
function stakes(world, star) {
  const width = K.width * (world.cost + 0.1 * world.army);
  const level = star.level / 2;
  return HORIZONS.map((beats, index) => {
    const lead = presence(star.friends, beats) - presence(star.foes, beats);
    const weight = K.decay ** index;
    if (!star.owner) return weight * K.emptyWorth * star.max_level * bell(lead / width);
    const toll = K.toll * world.cost - star.damage;
    if (star.owner === world.you) return weight * level ** K.ownPower * bell((lead + toll) / width);
    return weight * K.foeWorth * level ** K.foePower * bell((lead - toll) / width);
  });
}

/**
 * The point that spare troops at a place should make for: uphill in the stakes.
 * @param {World} world
 * @param {Point} place
 */
function uphill(world, place) {
  let [x, y] = [0, 0];
  for (const star of world.stars) {
    const time = flight(place, star);
    const pull =
      sum(
        HORIZONS.map((beats, i) => star.stakes[i] * bell((beats - time) / K.blur)),
        (value) => value,
      ) /
      (gap(place, star) + 30);
    x += pull * (star.x - place.x);
    y += pull * (star.y - place.y);
  }
  const scale = STRIDE / (Math.hypot(x, y) || 1);
  return [Math.round(place.x + x * scale), Math.round(place.y + y * scale)];
}

/**
 * Moves the troops that have no job, in bands of neighbours.
 * @param {World} world
 */
function manoeuvre(world) {
  if (!world.mine.some((packet) => packet.free)) return;
  for (const star of world.stars) star.stakes = stakes(world, star);
  /** @type {{leader: Packet, point: number[]}[]} */
  const bands = [];
  for (const packet of world.mine.filter((p) => p.free).sort((a, b) => b.free - a.free)) {
    if (packet.star && packet.free < BATCH * world.cost) continue;
    let band = bands.find(({ leader }) => gap(leader, packet) < BAND);
    if (!band) bands.push((band = { leader: packet, point: uphill(world, packet) }));
    world.sends.push({ packet, count: packet.free, point: band.point });
  }
}

/**
 * A star in nearly the same direction as the aim, to name in its place.
 * @param {World} world
 * @param {Point} from
 * @param {Point} aim
 * @param {number} leastCosine
 */
function decoyFor(world, from, aim, leastCosine) {
  /** @type {(star: Star) => number} */
  const cosine = (star) =>
    ((star.x - from.x) * (aim.x - from.x) + (star.y - from.y) * (aim.y - from.y)) /
    (gap(star, from) * gap(aim, from));
  /** @type {(star: Star) => boolean} */
  const hostile = (star) => star.owner !== 0 && star.owner !== world.you;
  const stars = world.stars.filter(
    (star) =>
      star !== aim && gap(star, from) > DECOY_RANGE && hostile(star) && cosine(star) > leastCosine,
  );
  return best(stars, cosine);
}

/**
 * The destination to declare for an assignment.
 * @param {World} world
 * @param {Send} send
 * @returns {{to: number | number[], guard?: boolean}}
 */
function disguise(world, { packet, star, duty, point }) {
  if (point) {
    const decoy = world.open && decoyFor(world, packet, { x: point[0], y: point[1] }, K.bluff);
    return { to: decoy ? decoy.id : point };
  }
  const honest = { to: star.id, guard: duty === "guard" };
  if (!world.open || gap(packet, star) < UNMASK) return honest;
  const decoy = decoyFor(world, packet, star, K[`${duty}Bluff`]);
  if (decoy) return { to: decoy.id };
  if (duty !== "strike") return honest;
  const share = STRIDE / gap(packet, star);
  const axes = /** @type {const} */ (["x", "y"]);
  return { to: axes.map((k) => Math.round(packet[k] + (star[k] - packet[k]) * share)) };
}

/**
 * The order for an assignment, or null if the troops are doing it already.
 * @param {World} world
 * @param {Send} send
 * @returns {Order | null}
 */
function orderFor(world, send) {
  const { packet, count } = send;
  const { group, star } = packet;
  const { to, guard = false } = disguise(world, send);
  intents.push({ x: packet.x, y: packet.y, to, goal: send.star?.id });
  if (group?.to === to && (group.duty === "guard") === guard) return null;
  if (guard && star?.id === to) return null;
  return { ...(group ? { group: group.id } : { from: star.id }), count, to, guard };
}

/** @param {Board} state */
function play(state) {
  const world = survey(state);
  world.open = state.walls.length + state.wormholes.length === 0;
  world.glut = sum(world.mine, (p) => p.count) > 4 * world.cost;
  defend(world);
  strike(world);
  invest(world);
  manoeuvre(world);
  intents = [];
  return world.sends.map((send) => orderFor(world, send)).filter(Boolean);
}

createInterface({ input: process.stdin }).on("line", (line) => {
  process.stdout.write(`${JSON.stringify(play(JSON.parse(line)))}\n`);
});
