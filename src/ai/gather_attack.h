/* Gathers troops from several stars to land on one together. A plan is made afresh on every turn:
 * the far stars leave first, their troops then show in the forecast, and the near ones are held
 * back until their own moment comes. */
#pragma once

#include "ai/turn.h"

/* Whose threat a source may ignore, when it is not one faction's. */
enum { HEED_ALL = 0, HEED_NONE = -1 };

typedef struct TroopSource {
    int32_t star, beats;
    int32_t least; /* it sends no fewer than this */
    int32_t toll;  /* the percent that novas take on the way */
    int32_t spare, rate, coming, coming_in;
} TroopSource;

/* The stars that can send to a target, nearest first. */
typedef struct Gathering {
    int32_t target;
    int32_t count;
    TroopSource sources[MAX_GATHER];
} Gathering;

/* Finds the sources within `range` beats, and always the nearest one. Each keeps its margin against
 * every enemy but `ignored`. */
void gathering_open(const AiTurn *turn, Gathering *gathering, int32_t target, int32_t range,
                    int32_t ignored);

/* The troops that could land within `beats`. */
int32_t gathering_supply(const Gathering *gathering, int32_t beats);

/* The next time after `beats` at which `lacking` more troops might have landed, or FOREVER. */
int32_t gathering_later(const Gathering *gathering, int32_t beats, int32_t lacking);

/* The longest flight among the sources that can land within `beats`. */
int32_t gathering_longest(const Gathering *gathering, int32_t beats);

/* Sets aside `troops` to land in `beats`, and sends those whose time has come, as one decision.
 * Returns how many it sent. */
int32_t gathering_commit(AiTurn *turn, const Gathering *gathering, int32_t beats, int32_t troops,
                         bool guard);

/* One order of a decision: up to `troops` of our garrison at `from`. Returns how many go, which is
 * none while a nova would burn them and later would not. */
int32_t gathering_send(AiTurn *turn, int32_t from, int32_t to, int32_t troops, bool guard);

/* Makes the garrison that was just sent stop that far short of its star, if there is room. */
void gathering_stop_short(AiTurn *turn, int32_t units);

/* One order of a decision: a group of ours turns to a star. */
void gathering_turn(AiTurn *turn, const Group *group, int32_t to, bool guard);

/* One decision: all our troops that are bound for `from` turn to `to`. */
void gathering_redirect(AiTurn *turn, Place from, int32_t to, bool guard);
