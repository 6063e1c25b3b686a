#include "ai/project.h"

#include "ai/payback.h"

enum {
    SUPPLY_RANGE = 29, /* beats: troops from farther off are better used where they are */
    ATTACK_RANGE = 42,
    SUPPLY_DELAY = 29, /* the wait, in beats, that halves a project's score */
    ATTACK_DELAY = 50,
    SURPLUS = 50,   /* troops sent beyond the need of a fight; they survive if all goes well */
    RIPOSTE = 15,   /* beats after a capture within which its old owner may be back */
    MOMENTUM = 230, /* percent: what is begun is finished first */
};

/* The times at which a project's troops may land. */
typedef struct LandingWindow {
    int32_t earliest, latest;
} LandingWindow;

static bool is_hostile(const AiTurn *turn, int32_t star) {
    return turn_is_enemy(turn, turn->sites[star].fate.owner);
}

static LandingWindow window_of(const AiTurn *turn, const Gathering *gathering) {
    const StarSite *site = &turn->sites[gathering->target];
    LandingWindow window = {gathering->sources[0].beats,
                            gathering->sources[gathering->count - 1].beats};
    if (!is_hostile(turn, gathering->target)) {
        window.latest += turn->traits->foresight;
    } else if (site->sent == 0) {
        window.latest += turn->traits->foresight / 4; /* an enemy does not stand still */
    } else {
        window.earliest = max_i32(window.earliest, site->lands_in);
        window.latest = site->lands_in + HEAL_DELAY_BEATS;
    }
    if (turn_owns(turn, gathering->target) && site->fate.owner != turn->me) {
        /* We win it back just after they have paid for it. */
        window.earliest = max_i32(window.earliest, site->fate.beats);
    }
    window.latest = min_i32(window.latest, FOREVER - 1);
    return window;
}

/* How long the target's holder will see our troops coming. */
static int32_t warning_of(const AiTurn *turn, const Gathering *gathering, int32_t beats) {
    return turn->sites[gathering->target].sent > 0
               ? beats
               : max_i32(gathering->sources[0].beats, gathering_longest(gathering, beats));
}

/* The least payback for which it fights. */
static int32_t demand(const AiTurn *turn) {
    return turn->dominant ? 0 : percent_of(turn->traits->demand, 100 - turn->nerve * 3 / 5);
}

/* Completes a project whose troops are enough for a landing in `beats`, if it pays. */
static void approve(const AiTurn *turn, const Gathering *gathering, const Obstacle *obstacle,
                    bool raid, int32_t beats, Project *project) {
    const StarSite *site = &turn->sites[project->star];
    bool hostile = is_hostile(turn, project->star);
    bool fights = obstacle->owner != turn->me && (site->contender || obstacle->owner);
    int32_t worth = payback_worth(turn, obstacle, raid);
    if (fights && !(hostile && site->sent > 0) && worth < demand(turn)) {
        return;
    }
    project->victim = turn_is_enemy(turn, obstacle->owner) ? obstacle->owner : 0;
    project->beats = beats;
    project->troops = payback_need(turn, obstacle, raid) + (fights ? SURPLUS : 0);
    if (project->victim && !raid) {
        int32_t reach = warning_of(turn, gathering, beats) + RIPOSTE;
        project->troops += payback_helpers(turn, project->star, project->victim, reach) / 5;
    }
    int32_t delay = hostile ? ATTACK_DELAY : SUPPLY_DELAY;
    project->score = max_i32(1, worth * 16 * delay / (delay + beats));
}

/* Finds the earliest landing at which the troops are enough. */
static Project plan_landing(const AiTurn *turn, const Gathering *gathering, bool raid) {
    Project project = {.star = gathering->target};
    LandingWindow window = window_of(turn, gathering);
    int32_t beats = window.earliest;
    do {
        Obstacle obstacle =
            payback_obstacle(turn, project.star, beats, warning_of(turn, gathering, beats));
        if (raid && !turn_is_enemy(turn, obstacle.owner)) {
            break;
        }
        if (beats == window.earliest) {
            project.worth = payback_worth(turn, &obstacle, raid);
        }
        if (project.worth == 0 || beats > window.latest) {
            break;
        }
        int32_t lacking = payback_need(turn, &obstacle, raid) - gathering_supply(gathering, beats);
        if (lacking <= 0) {
            approve(turn, gathering, &obstacle, raid, beats, &project);
            break;
        }
        beats = gathering_later(gathering, beats, lacking);
    } while (beats <= window.latest);
    return project;
}

/* The better of taking an enemy's star and only destroying it. A raid pays against an upgraded
 * star or a crown, or to save an attack that can no longer take the star. */
static Project plan_attack(const AiTurn *turn, const Gathering *gathering) {
    const StarSite *site = &turn->sites[gathering->target];
    Project capture = plan_landing(turn, gathering, false);
    if (site->sent > 0 ? capture.score > 0
                       : site->fate.level == 1 && !turn->sim->stars[gathering->target].crown) {
        return capture;
    }
    Project raid = plan_landing(turn, gathering, true);
    raid.worth = capture.worth = max_i32(raid.worth, capture.worth);
    return raid.score > capture.score ? raid : capture;
}

/* Whether there is nothing to do there, or what is in flight will do it. */
static bool is_settled(const AiTurn *turn, int32_t star) {
    const StarSite *site = &turn->sites[star];
    const Outlook *now = &turn->forecast->now[star];
    if (site->planned || (site->sent == 0 && turn->notes[star].shun_until > turn->beat)) {
        return true;
    }
    return site->fate.owner == turn->me &&
           (now->owner != turn->me || site->fate.level > now->level ||
            now->level == now->max_level || site->shortfall > 0);
}

Project project_plan(const AiTurn *turn, int32_t star, Gathering *gathering) {
    if (is_settled(turn, star)) {
        return (Project){.star = star};
    }
    const StarSite *site = &turn->sites[star];
    bool hostile = is_hostile(turn, star);
    int32_t range = hostile ? ATTACK_RANGE : SUPPLY_RANGE;
    gathering_open(turn, gathering, star, turn->sim->stars[star].crown ? 2 * range : range,
                   hostile ? site->fate.owner : HEED_ALL);
    if (gathering->count == 0) {
        return (Project){.star = star};
    }
    Project project = hostile ? plan_attack(turn, gathering) : plan_landing(turn, gathering, false);
    int32_t whim = turn->traits->whim;
    project.score = percent_of(project.score, turn_taste(turn, star, 100 - whim, 100 + whim));
    if (site->sent > 0 && (hostile || !site->contender)) {
        project.score = percent_of(project.score, MOMENTUM);
    }
    project.rank = turn_rank(turn, project.score, star);
    return project;
}
