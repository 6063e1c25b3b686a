#include "review/chances.h"

Atlas *chances_atlas(const Match *match) {
    return atlas_create(match_sim(match), 1, false);
}

WinChances chances_now(Atlas *atlas, Match *match) {
    const Sim *sim = match_sim(match);
    WinChances chances = {0};
    if (sim->outcome != OUTCOME_PLAYING) {
        chances.of[sim->winner] = CERTAIN;
        return chances;
    }
    Evidence evidence = judge_match(atlas, sim, match_groups(match));
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        chances.of[faction] = evidence.playing[faction] ? judge_chance(&evidence, faction) : 0;
    }
    return chances;
}
