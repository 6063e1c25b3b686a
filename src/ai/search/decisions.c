#include "ai/search/decisions.h"

#include "ai/gather_attack.h"
#include "ai/search/supply.h"

enum {
    RANGE = 46,        /* beats */
    SLACK = 20,        /* troops */
    LEAST = 12,        /* fewer troops than this are not sent */
    ARMY = 60,         /* and fewer than this are not worth moving or turning for their own sake */
    TURNS = 5,         /* the nearest stars to which a fleet may turn */
    TURNED_FLEETS = 6, /* the most that are considered on one turn */
};

/* The decisions being invented. */
typedef struct Draw {
    DecisionList *list;
    const Region *region;
    const AiTurn *turn;
    int32_t first, most, offered;
    Random random;
    Supply supply;
} Draw;

static void add_move(Decision *decision, Move move) {
    if (decision->move_count < MAX_GATHER) {
        decision->moves[decision->move_count++] = move;
    }
}

static Move turning(const Region *region, const AiTurn *turn, int32_t swarm, int32_t to,
                    bool guard) {
    Group group = region->swarms[swarm].group;
    group.spends = !guard;
    return (Move){NO_POST, swarm + 1, region_fleet(region, turn, &group, to)};
}

/* False if the model cannot hold the order. */
static bool add_order(Decision *decision, const Region *region, const AiTurn *turn,
                      const Order *order) {
    const Sim *sim = turn->sim;
    int32_t star = order->kind == ORDER_SEND_GARRISON ? order->star : order->bound.star;
    int32_t post = star == NO_STAR ? NO_POST : region->posts[star];
    if (post == NO_POST || region->board.grounds[post].doomed) {
        return false;
    }
    if (order->kind == ORDER_SEND_GARRISON) {
        Journey journey = journey_in(sim, sim->stars[star].at, order->to, sim->tick);
        int32_t beats = forecast_beats(&journey);
        add_move(decision, (Move){post, 0,
                                  model_fleet(&region->model, turn->me, order->count / sim->swarm,
                                              post, decision->to, beats, order->guard)});
        return sim->stars[star].owner == turn->me;
    }
    for (int32_t i = 0; i < region->swarm_count; i++) {
        if (region->swarms[i].group.owner == turn->me && region->swarms[i].to == post) {
            add_move(decision, turning(region, turn, i, decision->to, order->guard));
        }
    }
    return true;
}

void decisions_from_script(DecisionList *list, const Region *region, const AiTurn *turn) {
    for (int32_t i = 0; i < turn->order_count; i++) {
        const Order *order = &turn->orders[i];
        if (i == 0 || order->to.star != turn->orders[i - 1].to.star) {
            int32_t to = order->to.star == NO_STAR ? NO_POST : region->posts[order->to.star];
            list->decisions[list->count++] = (Decision){.to = to, .first_order = i};
        }
        Decision *decision = &list->decisions[list->count - 1];
        decision->order_count++;
        if (decision->to != NO_POST && (region->board.grounds[decision->to].doomed ||
                                        !add_order(decision, region, turn, order))) {
            decision->to = NO_POST;
        }
    }
}

/* Each decision offered has the same chance of being among those kept. */
static void offer(Draw *draw, const Decision *decision) {
    int32_t place = draw->offered++;
    if (place < draw->most) {
        draw->list->count++;
    } else {
        place = random_below(&draw->random, draw->offered);
    }
    if (place < draw->most) {
        draw->list->decisions[draw->first + place] = *decision;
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

/* Offers the decision if they have enough, unless it sends just `unlike`. Returns how many it
 * sends. */
static int32_t levy(Draw *draw, Levy levy, int32_t unlike) {
    const Model *model = &draw->region->model;
    const Ground *ground = &model->board->grounds[levy.to];
    Decision decision = {.to = levy.to, .guard = levy.guard};
    int32_t sent = 0, me = draw->turn->me;
    for (int32_t i = levy.guard; i < ground->road_count && ground->roads[i].beats <= RANGE &&
                                 decision.move_count < draw->turn->traits->gather;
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
        add_move(&decision, (Move){road->from, 0,
                                   model_fleet(model, me, troops, road->from, levy.to, road->beats,
                                               levy.guard)});
        sent += troops;
        if (sent >= least) {
            if (sent != unlike) {
                offer(draw, &decision);
            }
            return sent;
        }
    }
    return 0;
}

/* Just enough; all that those stars have; and enough to beat any help as well. Building in peace is
 * left to the script, which counts on troops not yet made. */
static void invent_attacks(Draw *draw, int32_t to) {
    const Post *post = &draw->region->model.posts[to];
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
    const Model *model = &draw->region->model;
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
    const Board *board = &draw->region->board;
    const Sim *sim = draw->turn->sim;
    Journey journey = journey_in(sim, from, place_star(board->grounds[to].star), sim->tick);
    for (int32_t i = 0; i < board->count; i++) {
        if (i != to && draw->supply.hostile[draw->turn->me] >> i & 1 &&
            journey_passes(&journey, &sim->stars[board->grounds[i].star].at, 1, GARRISON_LANE)) {
            return true;
        }
    }
    return false;
}

static void invent_turns(Draw *draw, int32_t swarm) {
    const Region *region = draw->region;
    Point at = region->swarms[swarm].group.at;
    uint64_t tried = (uint64_t)1 << region->swarms[swarm].to;
    for (int32_t turns = 0; turns < TURNS; turns++) {
        int32_t to = NO_POST;
        int64_t least = INT64_MAX;
        for (int32_t i = 0; i < region->board.count; i++) {
            int64_t distance = point_distance_squared(
                at, draw->turn->sim->stars[region->board.grounds[i].star].at);
            if (!(tried >> i & 1) && !region->board.grounds[i].doomed && distance < least) {
                to = i;
                least = distance;
            }
        }
        if (to == NO_POST) {
            return;
        }
        tried |= (uint64_t)1 << to;
        if (!is_barred(draw, at, to)) {
            Decision decision = {.to = to,
                                 .guard = region->model.posts[to].owner == draw->turn->me};
            add_move(&decision, turning(region, draw->turn, swarm, to, decision.guard));
            offer(draw, &decision);
        }
    }
}

void decisions_invent(DecisionList *list, const Region *region, const AiTurn *turn, int32_t most) {
    const Model *model = &region->model;
    Draw draw = {.list = list,
                 .region = region,
                 .turn = turn,
                 .first = list->count,
                 .most = min_i32(most, MOST_DECISIONS - list->count),
                 .random = {hash_mix(turn->seed, (uint64_t)turn->beat)}};
    supply_survey(&draw.supply, model);
    for (int32_t i = 0; i < region->board.count; i++) {
        if (region->board.grounds[i].doomed) {
            continue;
        }
        if (model->posts[i].owner == turn->me) {
            invent_support(&draw, i);
        } else if (!model->posts[i].owner || !turn->at_peace) {
            invent_attacks(&draw, i);
        }
    }
    int32_t first = random_below(&draw.random, MOST_SWARMS);
    for (int32_t i = 0, turned = 0; i < region->swarm_count && turned < TURNED_FLEETS; i++) {
        int32_t swarm = (first + i) % region->swarm_count;
        const Group *group = &region->swarms[swarm].group;
        if (group->owner == turn->me && group->count >= ARMY * turn->sim->swarm) {
            invent_turns(&draw, swarm);
            turned++;
        }
    }
}

bool decision_apply(const Decision *decision, Model *model) {
    for (int32_t i = 0; i < decision->move_count; i++) {
        const Move *move = &decision->moves[i];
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

void decision_order(const Decision *decision, const Region *region, AiTurn *turn) {
    int32_t to = region->board.grounds[decision->to].star;
    for (int32_t i = 0; i < decision->move_count; i++) {
        const Move *move = &decision->moves[i];
        if (move->tag) {
            gathering_turn(turn, &region->swarms[move->tag - 1].group, to, decision->guard);
        } else {
            gathering_send(turn, region->board.grounds[move->from].star, to, move->fleet.troops,
                           decision->guard);
        }
    }
}
