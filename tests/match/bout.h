/* Small matches for the tests of the runner, replays and saves. */
#pragma once

#include "map/map.h"
#include "match/match.h"
#include "support/check.h"

/* Three homes close to a hub, so that fighting starts within a few beats. Without a name. */
extern const char BOUT_MAP[];

/* A live match on that map between these players. */
Match *bout_start(const char *one, const char *two, const char *three, int32_t swarm);

/* Plays on until `tick`, or the end. */
void bout_play(Match *match, int32_t tick);

/* Writes the match so far as a whole replay, to a file of the scratch folder, and returns its path.
 */
const char *bout_record(Match *match, const char *name);

/* A random order of any kind, which may well be illegal. */
Order bout_random_order(const Sim *sim, Random *random);
