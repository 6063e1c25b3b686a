#include "ai/search/plans.h"

#include "ai/gather_attack.h"
#include "ai/passage.h"
#include "ai/search/supply.h"

enum {
    RANGE = 46,        /* beats */
    SLACK = 20,        /* troops */
    LEAST = 12,        /* fewer troops than this are not sent */
    ARMY = 60,         /* and fewer than this are not worth moving or turning for their own sake */
    TURNS = 5,         /* the nearest stars to which a fleet may turn */
    TURNED_FLEETS = 6, /* the most that are considered on one turn */
};

/* The plans being invented. */
typedef struct Draw {
    PlanList *list;
    const Theatre *theatre;
    const Turn *turn;
    int32_t first, most, offered;
    Random random;
    Supply supply;
} Draw;

static void add_move(Plan *plan, Move move) {
    if (plan->move_count < MAX_GATHER) {
        plan->moves[plan->move_count++] = move;
    }
}

static Move turning(const Theatre *theatre, const Turn *turn, int32_t swarm, int32_t to,
                    bool guard) {
    Group group = theatre->swarms[swarm].group;
    group.spends = !guard;
    return (Move){NO_POST, swarm + 1, theatre_fleet(theatre, turn, &group, to)};
}

/* False if the model cannot hold the order. */
static bool add_order(Plan *plan, const Theatre *theatre, const Turn *turn, const Order *order) {
    const Sim *sim = turn->sim;
    int32_t star = order->kind == ORDER_SEND_GARRISON ? order->star : order->bound.star;
    int32_t post = star == NO_STAR ? NO_POST : theatre->posts[star];
    if (post == NO_POST || theatre->board.grounds[post].doomed) {
        return false;
    }
    if (order->kind == ORDER_SEND_GARRISON) {
        int32_t beats = passage_beats(sim, sim->stars[star].at, order->to.star);
        add_move(plan, (Move){post, 0,
                              model_fleet(&theatre->model, turn->me, order->count / sim->swarm,
                                          post, plan->to, beats, order->guard)});
        return sim->stars[star].owner == turn->me;
    }
    for (int32_t i = 0; i < theatre->swarm_count; i++) {
        if (theatre->swarms[i].group.owner == turn->me && theatre->swarms[i].to == post) {
            add_move(plan, turning(theatre, turn, i, plan->to, order->guard));
        }
    }
    return true;
}

void plans_from_script(PlanList *list, const Theatre *theatre, const Turn *turn) {
    for (int32_t i = 0; i < turn->order_count; i++) {
        const Order *order = &turn->orders[i];
        if (i == 0 || order->to.star != turn->orders[i - 1].to.star) {
            int32_t to = order->to.star == NO_STAR ? NO_POST : theatre->posts[order->to.star];
            list->plans[list->count++] = (Plan){.to = to, .first_order = i};
        }
        Plan *plan = &list->plans[list->count - 1];
        plan->order_count++;
        if (plan->to != NO_POST &&
            (theatre->board.grounds[plan->to].doomed || !add_order(plan, theatre, turn, order))) {
            plan->to = NO_POST;
        }
    }
}

/* Each plan offered has the same chance of being among those kept. */
static void offer(Draw *draw, const Plan *plan) {
    int32_t place = draw->offered++;
    if (place < draw->most) {
        draw->list->count++;
    } else {
        place = random_below(&draw->random, draw->offered);
    }
    if (place < draw->most) {
        draw->list->plans[draw->first + place] = *plan;
    }
}

/* A call for troops from our nearest stars. */
typedef struct Levy {
    int32_t to;
    int32_t least, extra; /* it sends `least`, and up to `extra` more from the same stars */
    int32_t growth;       /* what `least` grows by for each beat of the flight */
    bool guard;
    bool strip; /* stars give up even what they need for their own defence */
} Levy;

/* Offers the plan if they have enough, unless it sends just `unlike`. Returns how many it sends. */
static int32_t levy(Draw *draw, Levy levy, int32_t unlike) {
    const Model *model = &draw->theatre->model;
    const Ground *ground = &model->board->grounds[levy.to];
    Plan plan = {.to = levy.to, .guard = levy.guard};
    int32_t sent = 0, me = draw->turn->me;
    for (int32_t i = levy.guard; i < ground->road_count && ground->roads[i].beats <= RANGE &&
                                 plan.move_count < draw->turn->traits->gather;
         i++) {
        const Road *road = &ground->roads[i];
        const Post *source = &model->posts[road->from];
        int32_t least = levy.least + levy.growth * road->beats;
        int32_t troops = levy.strip ? source->troops : draw->supply.spare[road->from];
        if (source->owner != me || troops < LEAST ||
            road->crosses & draw->supply.hostile[draw->turn->me]) {
            continue;
        }
        troops = min_i32(troops, least + levy.extra - sent);
        add_move(&plan, (Move){road->from, 0,
                               model_fleet(model, me, troops, road->from, levy.to, road->beats,
                                           levy.guard)});
        sent += troops;
        if (sent >= least) {
            if (sent != unlike) {
                offer(draw, &plan);
            }
            return sent;
        }
    }
    return 0;
}

/* Just enough; all that those stars have; and enough to beat any help as well. Building in peace is
 * left to the script, which plans on troops not yet made. */
static void invent_attacks(Draw *draw, int32_t to) {
    const Post *post = &draw->theatre->model.posts[to];
    int32_t me = draw->turn->me;
    int32_t need = post->troops + post_hostiles(post, me) - post->inbound[me] + STAR_COST;
    if (post->owner) {
        need += SLACK - post->damage - post->paying;
    } else {
        need += post->claimant == me ? -post->progress : post->progress;
    }
    bool contested = post->owner || post_hostiles(post, me);
    if (!contested || need <= (post->owner ? -STAR_COST : 0)) {
        return;
    }
    need = max_i32(need, 1);
    int32_t extra = post->owner ? STAR_COST + SLACK : SLACK;
    int32_t enough = levy(draw, (Levy){to, need, extra, post->level, false, false}, 0);
    int32_t all = levy(draw, (Levy){to, need, TROOP_LIMIT, post->level, false, true}, enough);
    if (all > 0) {
        levy(draw, (Levy){to, all + STAR_COST, TROOP_LIMIT, 0, false, false}, 0);
    }
}

static bool is_front(const Draw *draw, int32_t post) {
    const Model *model = &draw->theatre->model;
    const Ground *ground = &model->board->grounds[post];
    for (int32_t i = 1; i < ground->road_count && i <= 6; i++) {
        if (turn_is_enemy(draw->turn, model->posts[ground->roads[i].from].owner)) {
            return true;
        }
    }
    return false;
}

static void invent_support(Draw *draw, int32_t to) {
    int32_t lacking = -draw->supply.spare[to];
    if (lacking > 0) {
        levy(draw, (Levy){to, lacking, SLACK, 0, true, true}, 0);
        return;
    }
    if (is_front(draw, to)) {
        int32_t least = ARMY << random_below(&draw->random, 3);
        levy(draw, (Levy){to, least, TROOP_LIMIT, 0, true, false}, 0);
    }
}

static bool is_barred(const Draw *draw, Point from, int32_t to) {
    const Board *board = &draw->theatre->board;
    const Sim *sim = draw->turn->sim;
    Passage passage;
    passage_find(&passage, sim, from, board->grounds[to].star, sim->tick);
    for (int32_t i = 0; i < board->count; i++) {
        if (i != to && draw->supply.hostile[draw->turn->me] >> i & 1 &&
            passage_passes(&passage, sim->stars[board->grounds[i].star].at)) {
            return true;
        }
    }
    return false;
}

static void invent_turns(Draw *draw, int32_t swarm) {
    const Theatre *theatre = draw->theatre;
    Point at = theatre->swarms[swarm].group.at;
    uint64_t tried = (uint64_t)1 << theatre->swarms[swarm].to;
    for (int32_t turns = 0; turns < TURNS; turns++) {
        int32_t to = NO_POST;
        int64_t least = INT64_MAX;
        for (int32_t i = 0; i < theatre->board.count; i++) {
            int64_t distance = point_distance_squared(
                at, draw->turn->sim->stars[theatre->board.grounds[i].star].at);
            if (!(tried >> i & 1) && !theatre->board.grounds[i].doomed && distance < least) {
                to = i;
                least = distance;
            }
        }
        if (to == NO_POST) {
            return;
        }
        tried |= (uint64_t)1 << to;
        if (!is_barred(draw, at, to)) {
            Plan plan = {.to = to, .guard = theatre->model.posts[to].owner == draw->turn->me};
            add_move(&plan, turning(theatre, draw->turn, swarm, to, plan.guard));
            offer(draw, &plan);
        }
    }
}

void plans_invent(PlanList *list, const Theatre *theatre, const Turn *turn, int32_t most) {
    const Model *model = &theatre->model;
    Draw draw = {.list = list,
                 .theatre = theatre,
                 .turn = turn,
                 .first = list->count,
                 .most = min_i32(most, MOST_PLANS - list->count),
                 .random = {hash_mix(turn->ai->seed, (uint64_t)turn->beat)}};
    supply_survey(&draw.supply, model);
    for (int32_t i = 0; i < theatre->board.count; i++) {
        if (theatre->board.grounds[i].doomed) {
            continue;
        }
        if (model->posts[i].owner == turn->me) {
            invent_support(&draw, i);
        } else if (!model->posts[i].owner || !turn->at_peace) {
            invent_attacks(&draw, i);
        }
    }
    int32_t first = random_below(&draw.random, MOST_SWARMS);
    for (int32_t i = 0, turned = 0; i < theatre->swarm_count && turned < TURNED_FLEETS; i++) {
        int32_t swarm = (first + i) % theatre->swarm_count;
        const Group *group = &theatre->swarms[swarm].group;
        if (group->owner == turn->me && group->count >= ARMY * turn->sim->swarm) {
            invent_turns(&draw, swarm);
            turned++;
        }
    }
}

bool plan_apply(const Plan *plan, Model *model) {
    for (int32_t i = 0; i < plan->move_count; i++) {
        const Move *move = &plan->moves[i];
        if (move->tag ? model_withdraw(model, move->tag).faction == 0
                      : model->posts[move->from].troops < move->fleet.troops) {
            return false;
        }
        if (!move->tag) {
            model->posts[move->from].troops -= move->fleet.troops;
        }
        model_launch(model, move->fleet);
    }
    return true;
}

void plan_order(const Plan *plan, const Theatre *theatre, Turn *turn) {
    int32_t to = theatre->board.grounds[plan->to].star;
    for (int32_t i = 0; i < plan->move_count; i++) {
        const Move *move = &plan->moves[i];
        if (move->tag) {
            gathering_turn(turn, &theatre->swarms[move->tag - 1].group, to, plan->guard);
        } else {
            gathering_send(turn, theatre->board.grounds[move->from].star, to, move->fleet.troops,
                           plan->guard);
        }
    }
}
