#include "review/stage.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "map/map.h"
#include "support/check.h"

Match *stage_open(const char *extra, int32_t swarm) {
    char *text = text_format(
        "[map]\nformat = 2\nname = Stage\n"
        "[star home]\nx = -700\ny = 0\nowner = 1\ntroops = 50\nmax_level = 1\n"
        "[star front]\nx = -200\ny = 0\nowner = 1\ntroops = 100\nlevel = 3\nmax_level = 3\n"
        "[star wall]\nx = 200\ny = 0\nowner = 2\ntroops = 80\nlevel = 3\nmax_level = 3\n"
        "[star keep]\nx = 700\ny = 0\nowner = 2\ntroops = 50\nmax_level = 1\n"
        "[star near]\nx = -700\ny = 300\nmax_level = 3\n"
        "[star far]\nx = 700\ny = 300\nmax_level = 3\n%s",
        extra);
    Error error;
    Map *map = map_parse(text, strlen(text), "stage", &error);
    free(text);
    if (!map) {
        fail_msg("%s", error.text);
    }
    Match *match = match_create(
        &(MatchSetup){map, 1, swarm, 1, {NULL, PLAYER_HUMAN, "idle", "idle"}, .live = true},
        &error);
    map_destroy(map);
    assert_non_null(match);
    return match;
}

void stage_play_to(Match *match, int32_t beat) {
    while (match_sim(match)->tick < beat * TICKS_PER_BEAT && match_tick(match)) {
    }
}

void stage_send(Match *match, int32_t from, Place to, int32_t troops) {
    const Sim *sim = match_sim(match);
    assert_null(match_order(match, &(Order){ORDER_SEND_GARRISON, sim->stars[from].owner, from,
                                            .to = to, .count = troops * sim->swarm}));
}

void stage_blunder(Match *match) {
    stage_play_to(match, 100);
    stage_send(match, OUR_FRONT, place_point((Point){-900 * UNIT, -900 * UNIT}), 400);
    stage_play_to(match, 110);
    stage_send(match, THEIR_FRONT, place_star(OUR_FRONT), 400);
    stage_play_to(match, 200);
}

Review *stage_review(const Match *match) {
    MatchSetup setup = match_setup(match);
    Review *review = review_create(&setup, match_log(match), 0);
    assert_true(review_work(review, INFINITY));
    assert_null(review_fault(review));
    return review;
}
