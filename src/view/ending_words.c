#include "view/ending_words.h"

#include <string.h>

ShortText who_plays(const Match *match, int32_t faction, int32_t person) {
    const char *player = match_player(match, faction), *name = match_name_in_room(match, faction);
    bool nameless = player_is_human(player) || strcmp(player, "idle") == 0;
    return faction == person && player_is_human(player) ? format_player(player)
           : name                                       ? format_cut(name, 40)
           : nameless                                   ? (ShortText){""}
                      : format_cut(format_player(player).text, 40);
}

/* "Gold (Hard)", or only "Gold". */
static ShortText name_of(const Match *match, int32_t faction, Look look) {
    ShortText who = who_plays(match, faction, 0);
    const char *name = look_faction_name(look, faction);
    return *who.text ? format_text("%s (%s)", name, who.text) : format_text("%s", name);
}

static const char *downfall(const Faction *own) {
    return own->resigned ? "You resigned"
           : own->starless_ticks >= HOMELESS_BEATS * TICKS_PER_BEAT
               ? "You built no new star in time"
               : "Your last star has gone dark";
}

/* "Gold resigns. " for the rivals who did so in the tick that ended the match, or "". */
static ShortText last_resignations(const Sim *sim, int32_t person, Look look) {
    const char *names[MAX_FACTIONS];
    int count = 0;
    for (const Event *event = sim->events; event < sim->events + sim->event_count; event++) {
        if (sim->outcome != OUTCOME_PLAYING && event->kind == EVENT_OUT &&
            event->faction != person && sim->factions[event->faction].resigned) {
            names[count++] = look_faction_name(look, event->faction);
        }
    }
    return count == 0   ? (ShortText){""}
           : count == 1 ? format_text("%s resigns. ", names[0])
           : count == 2 ? format_text("%s and %s resign. ", names[0], names[1])
                        : format_text("All three resign. ");
}

/* Only the race for the crown can end a match with a loser still standing. */
static bool is_won_on_points(const Sim *sim) {
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        const Faction *other = &sim->factions[faction];
        if (faction != sim->winner && other->present && !other->out) {
            return true;
        }
    }
    return false;
}

static ShortText verdict(const Match *match, int32_t person, Look look) {
    const Sim *sim = match_sim(match);
    if (sim->outcome != OUTCOME_WIN) {
        return format_text(sim->outcome == OUTCOME_DRAW ? "No faction is left"
                                                        : "The others play on");
    }
    if (sim->winner == person) {
        return format_text(is_won_on_points(sim) ? "You win on points" : "The sky is yours");
    }
    ShortText winner = name_of(match, sim->winner, look);
    return format_text(is_won_on_points(sim) ? "%s wins on points" : "The sky belongs to %s",
                       winner.text);
}

static bool went_out_last(const Sim *sim, int32_t faction) {
    for (const Event *event = sim->events; event < sim->events + sim->event_count; event++) {
        if (event->kind == EVENT_OUT && event->faction == faction) {
            return true;
        }
    }
    return false;
}

static ShortText title_of(const Sim *sim, int32_t person, Look look) {
    if (sim->outcome == OUTCOME_DRAW && (!person || went_out_last(sim, person))) {
        return format_text("Draw");
    }
    return !person ? format_text("%s wins", look_faction_name(look, sim->winner))
                   : format_text(sim->winner == person ? "Victory" : "Defeat");
}

EndingWords ending_words(const Match *match, int32_t person, Look look) {
    const Sim *sim = match_sim(match);
    bool out = person && sim->factions[person].out;
    return (EndingWords){title_of(sim, person, look),
                         format_text("%s%s%s%s", out ? downfall(&sim->factions[person]) : "",
                                     out ? ". " : "", last_resignations(sim, person, look).text,
                                     verdict(match, person, look).text)};
}
