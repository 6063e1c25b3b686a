#include "match/seat.h"

#include <string.h>
#include <strings.h>

static bool is_silent(const char *who) {
    return player_is_human(who) || strcmp(who, "idle") == 0;
}

bool seat_fill(Seat *seat, const char *who, const MatchSetup *setup, const Sim *sim,
               int32_t faction, Error *error) {
    error->text[0] = '\0';
    seat->person = player_is_human(who);
    if (is_silent(who)) {
        return true;
    }
    if (player_is_bot(who) && !setup->commands_allowed) {
        return error_set(error, NULL, 0, "only the command line can start a bot (\"%s\")", who);
    }
    if (player_is_bot(who)) {
        seat->bot = bot_create(who + strlen(PLAYER_BOT_PREFIX), faction, setup->live, error);
        return seat->bot != NULL;
    }
    Personality *personality = personality_load(who, error);
    if (!personality) {
        return false;
    }
    seat->ai = ai_create(personality, sim, faction, setup->seed);
    personality_destroy(personality);
    return true;
}

bool seat_check(const char *who, Error *error) {
    if (is_silent(who) || player_is_bot(who)) {
        return true;
    }
    Personality *personality = personality_load(who, error);
    if (!personality) {
        return false;
    }
    personality_destroy(personality);
    return true;
}

void seat_clear(Seat *seat) {
    if (seat->ai) {
        ai_destroy(seat->ai);
    }
    if (seat->bot) {
        bot_destroy(seat->bot);
    }
    *seat = (Seat){0};
}

const char *seat_stand_in(const char *who) {
    PersonalityList installed = personality_list();
    bool known = is_silent(who);
    for (int i = 0; i < installed.count; i++) {
        known |= strcasecmp(who, installed.names[i]) == 0;
    }
    personality_list_free(&installed);
    return known && !player_is_bot(who) ? who : "normal";
}
