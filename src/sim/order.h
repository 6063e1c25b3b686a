/* The one door into a match. A person, an AI, a bot and a replay all give these orders, between
 * ticks, and each takes hold at once. */
#pragma once

#include "sim/sim.h"

#define ALL_TROOPS INT32_MAX

/* A star, or with NO_STAR the point `at`. */
typedef struct Place {
    int32_t star;
    Point at;
} Place;

typedef enum OrderKind {
    ORDER_SEND_GARRISON, /* the faction's garrison at `star` */
    ORDER_SEND_CIRCLE,   /* all its troops within `radius` of `centre` */
    ORDER_SEND_GROUP,    /* those in that circle that are outside a garrison and `bound` there */
    ORDER_RALLY,         /* from `star` to `to.star`; NO_STAR clears it */
    ORDER_RESIGN,
} OrderKind;

typedef struct Order {
    OrderKind kind;
    int32_t faction;
    int32_t star;
    Point centre;
    int32_t radius; /* in steps of 1/UNIT; any size from 0 up */
    Place bound;
    Place to;
    int32_t count; /* at most this many go, the oldest first; 1 to ALL_TROOPS */
    bool guard;    /* join the garrison at `to` and spend nothing */
} Order;

static inline Place place_star(int32_t star) {
    return (Place){.star = star};
}

static inline Place place_point(Point at) {
    return (Place){.star = NO_STAR, .at = at};
}

/* Why an order is illegal now, or NULL if it is legal. Any field may hold any value. */
const char *order_fault(const Sim *sim, const Order *order);

/* How many troops a legal order would send. */
int32_t order_headcount(const Sim *sim, const Order *order);

/* Carries out a legal order and returns NULL, or changes nothing and returns its fault. */
const char *order_give(Sim *sim, const Order *order);
