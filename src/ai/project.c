#include "ai/project.h"

#include "ai/knob.h"

/* Gains and losses are reckoned in troops. */
enum {
    LANDING = 3, /* beats from the middle of a swarm to its tail */
    TASTE_OPENING = 4 * MAX_STARS,
};
#define LEVEL_WORTH KNOB(3, 250)
#define ROOM_WORTH KNOB(4, 8)
#define SUPPLY_RANGE KNOB(5, 29)
#define ATTACK_RANGE KNOB(6, 46)
#define DELAY KNOB(7, 29)

/* What stands in the way when our troops land, and what is to be had. */
typedef struct Obstacle {
    int32_t owner, level;
    int32_t defenders; /* there, or sure to come */
    int32_t helpers;   /* who could come in time if they were sent at once */
    int32_t late;      /* on their way, but too late to save it */
    int32_t health;    /* to destroy the star, or to undo a rival's claim */
    int32_t invested;  /* a rival's progress there */
    int32_t price;     /* to build or upgrade it then */
} Obstacle;

static int32_t helpers_within(const Turn *turn, int32_t star, int32_t faction, int32_t beats) {
    const Links *links = &turn->ai->links[star];
    int32_t helpers = 0;
    for (int32_t i = 1; i < links->count && links->from[i].beats <= beats; i++) {
        const Site *site = &turn->sites[links->from[i].star];
        if (site->fate.owner == faction) {
            helpers += min_i32(site->force[faction], site->fate.garrison[faction]);
        }
    }
    return helpers;
}

static Obstacle obstacle_at(const Turn *turn, int32_t star, int32_t beats, int32_t warning) {
    const Site *site = &turn->sites[star];
    Outlook then = forecast_star(&turn->ai->forecast, star, beats + LANDING);
    Obstacle obstacle = {
        .owner = then.owner,
        .level = then.level,
        .defenders = outlook_hostiles(&then, turn->me),
        .price = STAR_COST,
    };
    const Forecast *forecast = &turn->ai->forecast;
    for (int32_t i = forecast->first[star]; i != NO_ARRIVAL; i = forecast->arrivals[i].next) {
        const Arrival *arrival = &forecast->arrivals[i];
        if (arrival->faction != turn->me && arrival->beats > beats + LANDING) {
            obstacle.late += arrival->count;
        }
    }
    int32_t rival = turn_is_enemy(turn, then.owner) ? then.owner : site->contender;
    if (rival != 0 && then.owner != turn->me) {
        int32_t respect =
            percent_of(turn->traits->respect, 100 - percent_of(turn->nerve, KNOB(8, 30)));
        if (site->sent > 0) {
            respect = percent_of(
                respect, KNOB(26, 47)); /* they have had their chance, and we can still turn back */
        }
        obstacle.helpers =
            percent_of(helpers_within(turn, star, rival, warning + KNOB(9, -3)), respect);
    }
    if (turn_is_enemy(turn, then.owner)) {
        obstacle.health = STAR_COST - then.damage;
        obstacle.invested = then.progress;
    } else if (turn_is_enemy(turn, then.claimant)) {
        obstacle.health = obstacle.invested = then.progress;
    } else {
        obstacle.price -= then.progress;
    }
    return obstacle;
}

static int32_t obstacle_need(const Obstacle *obstacle, bool raid, bool begun) {
    int32_t need = obstacle->defenders + obstacle->helpers + obstacle->health;
    if (!begun && need > 0) {
        need += KNOB(10, 10) + need / 16;
    }
    return raid ? need : need + obstacle->late + obstacle->price;
}

/* The script's weight for this kind of attack. Whoever is far ahead uses them all. */
static int32_t attack_weight(const Turn *turn, int32_t star, const Obstacle *obstacle, bool raid) {
    const Traits *traits = turn->traits;
    const Note *note = &turn->ai->notes[star];
    if (turn->dominant && turn->beat >= traits->truce) {
        return max_i32(100, raid ? traits->raid : traits->capture);
    }
    bool ours_lately = note->fed > 0 && turn->beat - note->changed_at < 60;
    if (turn->at_peace && !ours_lately) {
        return 0;
    }
    int32_t weight = raid ? traits->raid : traits->capture;
    if (obstacle->level > 1 && obstacle->defenders < STAR_COST) {
        weight = max_i32(weight, traits->raid);
    }
    if (note->left_until > turn->beat || turn->sites[star].sent > 0) {
        weight = max_i32(weight, traits->pounce);
    }
    if (note->paid_until > turn->beat || turn->sites[star].sent > 0) {
        weight = max_i32(weight, traits->punish);
    }
    return ours_lately ? max_i32(weight, 100) : weight;
}

/* What comes back for each troop that goes, in percent. */
static int32_t payback(const Turn *turn, int32_t star, const Obstacle *obstacle, bool raid) {
    const Site *site = &turn->sites[star];
    int32_t fight = obstacle->defenders + percent_of(obstacle->helpers, KNOB(55, 72));
    int32_t cost = fight + obstacle->health, gain = 0;
    if (!raid) {
        int32_t room = obstacle->owner == turn->me ? 0 : site->fate.max_level - 1;
        int32_t floor = obstacle->owner == turn->me ? KNOB(11, -9) : KNOB(12, 16);
        int32_t tenure = clamp_i32(floor + percent_of(site->sway, KNOB(13, 113)), 5, 100);
        gain = percent_of(LEVEL_WORTH + ROOM_WORTH * room, tenure);
        fight += obstacle->late;
        cost += obstacle->late + obstacle->price;
    }
    int32_t weight;
    if (turn_is_enemy(turn, obstacle->owner)) {
        int32_t loss =
            fight + obstacle->invested + obstacle->level * (raid ? KNOB(14, 149) : KNOB(15, 242));
        gain += percent_of(loss, turn->standings[obstacle->owner].enmity);
        weight = attack_weight(turn, star, obstacle, raid);
    } else {
        gain += percent_of(fight + obstacle->invested, KNOB(54, 47));
        int32_t tilt = turn_taste(turn, TASTE_OPENING, -10, 10);
        weight = obstacle->owner == turn->me ? percent_of(turn->traits->upgrade, 100 + tilt)
                                             : turn->traits->build;
    }
    /* A star that keeps swallowing troops is dearer than it looks. */
    if (obstacle->owner != turn->me &&
        (site->sent == 0 || (obstacle->owner == 0 && site->contender))) {
        cost += percent_of(turn->ai->notes[star].fed, KNOB(16, 20));
    }
    return (int32_t)((int64_t)gain * weight / max_i32(cost, STAR_COST / 4));
}

/* The least payback for which it fights. */
static int32_t demand(const Turn *turn) {
    int32_t calm = turn->dominant ? 0 : 100 - percent_of(turn->nerve, KNOB(17, 60));
    return percent_of(turn->traits->demand, calm);
}

/* Finds the earliest landing at which the troops are enough. */
static Project plan_landing(const Turn *turn, const Muster *muster, bool raid) {
    int32_t star = muster->target;
    const Site *site = &turn->sites[star];
    bool hostile = turn_is_enemy(turn, site->fate.owner);
    int32_t nearest = muster->sources[0].beats;
    int32_t beats = max_i32(nearest, hostile ? site->lands_in : 0);
    if (turn_owns(turn, star) && site->fate.owner != turn->me) {
        beats = max_i32(beats, site->fate.beats); /* we win it back once they have paid for it */
    }
    int32_t latest = muster->sources[muster->count - 1].beats +
                     (hostile ? turn->traits->foresight / KNOB(18, 3) : turn->traits->foresight);
    if (hostile && site->sent > 0) {
        latest = site->lands_in + HEAL_DELAY_BEATS;
    }
    Project project = {.star = star};
    for (bool first = true; beats <= latest || first; first = false) {
        int32_t warning = site->sent > 0 ? beats : max_i32(nearest, muster_longest(muster, beats));
        Obstacle obstacle = obstacle_at(turn, star, beats, warning);
        if (raid && !turn_is_enemy(turn, obstacle.owner)) {
            break;
        }
        if (first) {
            project.worth = payback(turn, star, &obstacle, raid);
        }
        int32_t need = obstacle_need(&obstacle, raid, site->sent > 0);
        int32_t lacking = need - muster_supply(muster, beats);
        if (project.worth == 0 || beats > latest) {
            break;
        }
        if (lacking > 0) {
            beats = muster_later(muster, beats, lacking);
            continue;
        }
        int32_t worth = payback(turn, star, &obstacle, raid);
        bool fights = obstacle.owner != turn->me && (site->contender || obstacle.owner);
        if (fights && (site->sent == 0 || !hostile) && worth < demand(turn)) {
            break;
        }
        project.victim = turn_is_enemy(turn, obstacle.owner) ? obstacle.owner : 0;
        project.beats = beats;
        project.troops = fights ? need + KNOB(21, 26) : need;
        if (project.victim && !raid) {
            /* The surplus survives, and holds the star against whoever comes to take it back. */
            project.troops += percent_of(
                helpers_within(turn, star, project.victim, warning + KNOB(19, 15)), KNOB(20, 20));
        }
        project.score = max_i32(1, worth * 16 * (hostile ? KNOB(49, 50) : DELAY) /
                                       ((hostile ? KNOB(49, 50) : DELAY) + beats));
        break;
    }
    return project;
}

/* Whether there is nothing to do there, or what is in flight will do it. */
static bool is_settled(const Turn *turn, int32_t star) {
    const Site *site = &turn->sites[star];
    const Outlook *now = &turn->ai->forecast.now[star];
    if (site->planned || (site->sent == 0 && turn->ai->notes[star].shun_until > turn->beat)) {
        return true;
    }
    return site->fate.owner == turn->me &&
           (now->owner != turn->me || site->fate.level > now->level ||
            now->level == now->max_level || site->shortfall > 0);
}

Project project_plan(const Turn *turn, int32_t star, Muster *muster) {
    Project project = {.star = star};
    if (is_settled(turn, star)) {
        return project;
    }
    const Site *site = &turn->sites[star];
    bool hostile = turn_is_enemy(turn, site->fate.owner);
    muster_open(turn, muster, star, hostile ? ATTACK_RANGE : SUPPLY_RANGE,
                hostile ? site->fate.owner : HEED_ALL);
    if (muster->count == 0) {
        return project;
    }
    project = plan_landing(turn, muster, false);
    if (hostile && (project.score == 0 || site->sent == 0) &&
        (site->fate.level > 1 || site->sent > 0)) {
        Project raid = plan_landing(turn, muster, true);
        int32_t worth = max_i32(raid.worth, project.worth);
        project = raid.score > project.score ? raid : project;
        project.worth = worth;
    }
    int32_t whim = turn->traits->whim;
    project.score = percent_of(project.score, turn_taste(turn, star, 100 - whim, 100 + whim));
    if (site->sent > 0 && (hostile || !site->contender)) {
        project.score = percent_of(project.score, KNOB(37, 230)); /* finish what is begun */
    }
    project.rank = turn_rank(turn, project.score, star);
    return project;
}
