/* How many troops a job at one star will take, if nobody gives another order. It plays the AI's
 * forecast (ai/forecast.h) through several times, with each faction's swarms early or late, and
 * whole or thinned by all that they might meet on the way. So its answer is a range. */
#pragma once

#include "predict/course.h"
#include "sim/groups.h"

/* Troops that could be sent: a garrison, or a group outside one. */
typedef struct Party {
    int32_t star; /* or NO_STAR for `group` */
    Group group;
    int32_t troops;
    int32_t leaves; /* the tick */
    Course course;
} Party;

/* Besides these two, a purpose is the level to which the faction is to raise the star. */
enum { PURPOSE_HOLD = 0, PURPOSE_DESTROY = -1 };

enum { TOO_MANY = 4 * TROOP_LIMIT };

/* Fewer than `least` will fail, and `most` will do. Either is TOO_MANY if no number is enough. */
typedef struct Need {
    int32_t least, most;
} Need;

typedef struct Prospect Prospect;

/* `groups` is a survey of this tick. Troops are drawn from the parties in turn, and any more than
 * they have are taken to fly with the last. There must be one, and they must outlive the prospect.
 */
Prospect *prospect_create(const Sim *sim, const GroupList *groups, int32_t faction, int32_t star,
                          bool spends, const Party *parties, int party_count);
void prospect_destroy(Prospect *prospect);

Need prospect_need(Prospect *prospect, int32_t purpose);

/* The rivals that so many troops might meet before they land, or TOO_MANY if they fly over an
 * enemy's star. */
int32_t prospect_ambush(const Prospect *prospect, int32_t troops);
