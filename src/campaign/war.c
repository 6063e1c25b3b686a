#include "campaign/war.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "map/map.h"
#include "render/camera.h"

/* Each faction has a front star, two flanks and a home. */
enum { PLACES = 4, HOME = 3 };

static float bearing_of(int32_t faction) {
    return 0.72f + (float)(faction - 1) / MAX_FACTIONS;
}

static Map *war_map(Error *error) {
    static const int troops[MAX_FACTIONS][PLACES] = {
        {620, 560, 520, 300}, {500, 420, 380, 260}, {520, 440, 460, 240}};
    static const float radii[PLACES] = {330, 520, 520, 640}, turns[PLACES] = {0, 0.085f, -0.085f};
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    fputs("[map]\nformat = 1\nname = A Million Troops\n"
          "about = The battle is joined, and the rest is yours.\n",
          out);
    for (int32_t i = 0; i < MAX_FACTIONS * PLACES; i++) {
        int32_t faction = i / PLACES + 1, place = i % PLACES;
        Vec at = vec_around((Vec){0, 0}, radii[place], bearing_of(faction) + turns[place]);
        fprintf(out,
                "[star s%d]\nx = %.0f\ny = %.0f\nowner = %d\ntroops = %d\nlevel = %d\n"
                "max_level = %d\n",
                i, at.x, at.y, faction, troops[faction - 1][place], 1 + (place == HOME),
                2 + (place == HOME));
    }
    char *text = text_stream_end(&stream);
    Map *map = map_parse(text, strlen(text), "war", error);
    free(text);
    return map;
}

Match *war_begin(int32_t swarm, Error *error) {
    Map *map = war_map(error);
    MatchSetup setup = {.map = map,
                        .seed = 1,
                        .swarm = swarm,
                        .players = {NULL, PLAYER_HUMAN, "easy", "easy"},
                        .live = true};
    Match *match = map ? match_create_unseated(&setup, NULL, error) : NULL;
    map_destroy(map);
    return match;
}

/* A few troops from each star on every tick, in waves, so that they make rivers. */
bool war_tick(Match *match) {
    static const float turns[PLACES] = {0, 0.19f, -0.19f};
    const Sim *sim = match_sim(match);
    for (int32_t star = 0; star < sim->star_count; star++) {
        int32_t faction = star / PLACES + 1, place = star % PLACES;
        float tide = sinf((float)sim->tick / 31 + (float)star * 2.4f);
        float share = (0.75f - 0.07f * (float)faction) * (1 + 0.8f * tide);
        Vec to = vec_around((Vec){0, 0}, place % HOME ? 150 : -20,
                            bearing_of(faction) + turns[place] + roundf(3 * tide) / 150);
        match_order(match, &(Order){.kind = ORDER_SEND_GARRISON,
                                    .faction = faction,
                                    .star = star,
                                    .to = place_point(point_from_vec(to)),
                                    .count = 1 + (int32_t)((float)sim->swarm * share)});
    }
    return match_tick(match);
}

Match *war_match(Error *error) {
    Match *match = war_begin(WAR_SWARM, error);
    while (match && match_sim(match)->tick < WAR_JOINED && war_tick(match)) {
    }
    if (match && !match_lead(match, 1, PLAYER_HUMAN, error)) {
        match_destroy(match);
        return NULL;
    }
    return match;
}
