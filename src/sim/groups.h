/* The troops outside garrisons, gathered into groups as an onlooker sees them: troops of one
 * faction that are near each other and bound for the same place. */
#pragma once

#include "sim/order.h"

typedef struct Group {
    int32_t owner, count;
    Point at;       /* the mean of its troops' positions */
    int32_t radius; /* all of them are within this of `at` */
    Place to;       /* for a star, `to.at` is its position */
    bool spends;    /* it will be spent on that star, and not just guard it */
    int32_t oldest; /* puts a faction's groups in order, and means nothing else */
} Group;

/* Start from `GroupList survey = {0}`, and reuse it: it keeps its memory. */
typedef struct GroupList {
    Group *groups;
    int32_t count, room;
} GroupList;

/* Lists the groups. The counts are exact, and equal states give equal lists. It reads every troop
 * in flight, so take one a beat and share it. False means too little memory. */
bool groups_find(GroupList *groups, const Sim *sim);
void groups_free(GroupList *groups);
