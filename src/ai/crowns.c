#include "ai/crowns.h"

enum {
    NO_FINISH = 1 << 24,
    LEAST_WORTH = 350, /* in troops, as payback.c reckons a level's worth */
    MOST_WORTH = 2000,
    LONG_RACE = 1500, /* beats: a race longer than this is likely to be settled by arms */
    ALARM = 400,      /* beats from the finish at which the race starts to matter more */
    LAST_CHANCE = 70, /* and at which it storms whoever leads it */
};

void crowns_weigh(AiTurn *turn) {
    const Sim *sim = turn->sim;
    if (sim->terrain.points == 0) {
        return;
    }
    int32_t held[FACTION_SLOTS] = {0}, finish[FACTION_SLOTS] = {NO_FINISH}, crowns = 0, leader = 0;
    for (int32_t star = 0; star < sim->star_count; star++) {
        held[sim->stars[star].owner] += sim->stars[star].crown;
        crowns += sim->stars[star].crown;
    }
    /* We come last in a tie, and the enemies in turn from us, so that all seats see alike. */
    for (int32_t i = 0; i < MAX_FACTIONS; i++) {
        int32_t faction = (turn->me + i) % MAX_FACTIONS + 1;
        int32_t lacking = max_i32(0, sim->terrain.points - sim->factions[faction].points);
        finish[faction] = held[faction] ? lacking / held[faction] : NO_FINISH;
        leader = finish[faction] < finish[leader] ? faction : leader;
    }
    int32_t length = min_i32(finish[leader], sim->terrain.points / max_i32(1, crowns / 2));
    int32_t urgency = 100 - min_i32(finish[leader], ALARM) * 100 / ALARM;
    turn->crown_worth = LEAST_WORTH * LONG_RACE / max_i32(length, LONG_RACE) +
                        percent_of(MOST_WORTH - LEAST_WORTH, urgency);
    turn->leads_race = leader == turn->me;
    if (!turn_is_enemy(turn, leader) || urgency == 0) {
        return;
    }
    Standing *standing = &turn->standings[leader];
    Standing *other = &turn->standings[turn_third(turn, leader)];
    standing->enmity = max_i32(standing->enmity, min_i32(100, 2 * urgency));
    other->enmity = max_i32(5, percent_of(other->enmity, 100 - urgency));
    standing->stake = max_i32(standing->stake, min_i32(100, 2 * urgency));
    other->stake = percent_of(other->stake, 100 - urgency);
    turn->nerve = max_i32(turn->nerve, finish[leader] < LAST_CHANCE ? 100 : urgency);
    turn->at_peace &= urgency < 50;
}
