#include "compat/menus/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "menus/match_flow.h"
#include "platform/paths.h"

static const Level levels[] = {
    {"first-light", {"easy", ""}, 100, 1},
    {"duet", {"easy", ""}, 100, 1},
    {"eclipse", {"easy", ""}, 100, 1},
    {"comet", {"easy", ""}, 100, 1},
    {"pinwheel", {"easy", "easy"}, 100, 1},
    {"halo", {"easy", "easy"}, 95, 1},
    {"delta", {"easy", "easy"}, 90, 1},
    {"butterfly", {"normal", ""}, 85, 1},
    {"giants", {"normal", "easy"}, 75, 1},
    {"orion", {"easy", "easy"}, 75, 1},
    {"clover", {"easy", "easy"}, 75, 1},
    {"classic", {"normal", "easy"}, 55, 1},
    {"exodus", {"easy", "easy"}, 55, 2},
    {"helix", {"rusher", ""}, 50, 1},
    {"hourglass", {"turtle", ""}, 50, 1},
    {"kingmaker", {"normal", "normal"}, 50, 1},
    {"snowflake", {"rusher", "easy"}, 45, 1},
    {"trefoil", {"normal", "easy"}, 35, 1},
    {"powder-keg", {"rusher", "opportunist"}, 30, 2},
    {"nova", {"opportunist", "easy"}, 30, 1},
    {"hexagram", {"turtle", "easy"}, 30, 2},
    {"stardust", {"builder", "normal"}, 30, 1},
    {"whirlpool", {"hard", "hard"}, 25, 2},
    {"embassy", {"normal", "normal"}, 20, 2},
    {"carousel", {"opportunist", "hard"}, 20, 5},
    {"yin-yang", {"hard", ""}, 15, 1},
    {"honeycomb", {"hard", "normal"}, 15, 1},
    {"siege", {"normal", "easy"}, 15, 6},
    {"mandala", {"hard", "hard"}, 10, 2},
    {"galaxy", {"hard", "hard"}, 10, 2},
};

const Level million_level = {.map = "powder-keg", .rivals = {"easy", "easy"}};

int campaign_level_count(void) {
    return COUNT_OF(levels);
}

const Level *campaign_level(int index) {
    return &levels[index];
}

int campaign_constellation_count(void) {
    return (COUNT_OF(levels) + CONSTELLATION_SIZE - 1) / CONSTELLATION_SIZE;
}

int campaign_find(const char *map) {
    for (int i = 0; i < COUNT_OF(levels); i++) {
        if (strcmp(levels[i].map, map) == 0) {
            return i;
        }
    }
    return NO_LEVEL;
}

int campaign_wins(const Progress *progress, int constellation) {
    int wins = 0;
    for (int i = 0; i < COUNT_OF(levels); i++) {
        wins += i / CONSTELLATION_SIZE == constellation && progress_find(progress, levels[i].map);
    }
    return wins;
}

bool campaign_is_open(const Progress *progress, int constellation) {
    /* A later release may move a level that was won into another constellation. */
    return constellation == 0 || campaign_wins(progress, constellation) > 0 ||
           campaign_wins(progress, constellation - 1) >= WINS_TO_OPEN;
}

int campaign_next(const Progress *progress, int level) {
    for (int step = 1; step <= COUNT_OF(levels); step++) {
        int next = (level + step) % COUNT_OF(levels);
        if (campaign_is_open(progress, next / CONSTELLATION_SIZE) &&
            !progress_find(progress, levels[next].map)) {
            return next;
        }
    }
    return NO_LEVEL;
}

MatchSetup campaign_setup(const Level *level, const Map *map, const char *player, uint64_t seed) {
    MatchSetup setup = {.map = map, .seed = seed, .tag = level->map};
    const char *seats[MAX_FACTIONS] = {player, level->rivals[0], level->rivals[1]};
    int seated = 0;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        setup.players[faction] = map->present[faction] ? seats[seated++] : NULL;
    }
    return setup;
}

Map *campaign_load_map(const Level *level, Error *error) {
    char *name = text_format("maps/%s.ini", level->map);
    char *path = path_shipped(name);
    Map *map = map_load(path, error);
    free(path);
    free(name);
    return map;
}

void host_start_level(App *app, int level) {
    match_flow_start_level(app, levels[level].map, DIFFICULTY_BRISK);
}
