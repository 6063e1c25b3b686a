/* The rules of docs/rules.md, written plainly and slowly: one list of troops, no blocks, no filter,
 * no vectors. Every path must match its hash. It shares only plain data and arithmetic with the
 * simulation, which test_independence.sh checks. */
#pragma once

#include "sim/goal.h"
#include "sim/order.h"
#include "sim/reference_sky.h"

typedef struct PlainTroop {
    int32_t faction; /* 0 once it has fallen */
    Point at;
    Duty duty;
    int32_t star; /* or NO_STAR when it gathers at a point */
    Point bound;
    uint32_t trait;
    bool arrived;
    Bearing bearing; /* the last that it took, which holds for that patch and target */
} PlainTroop;

typedef struct Lure {
    int column, row, faction; /* of the tile */
    Point at;
} Lure;

typedef struct Reference {
    Sim state;          /* its public fields only; garrisons are counted when needed */
    PlainTroop *troops; /* oldest first */
    int count, capacity;
    Point drift; /* in cells, when the lures were set */
    Lure *lures;
    int lure_count, lure_capacity;
    ReferenceSky *sky; /* NULL without terrain */
} Reference;

Reference reference_create(const SimSetup *setup);
void reference_free(Reference *reference);

/* Carries out a legal order. */
void reference_order(Reference *reference, const Order *order);
void reference_tick(Reference *reference);
uint64_t reference_hash(const Reference *reference);

/* The parts of a tick, and what they share. */
void reference_look(Reference *reference);
void reference_fly(Reference *reference);
void reference_annihilate(Reference *reference);
Point reference_berth(const Reference *reference, uint32_t trait, int radius);
int64_t reference_alive(const Reference *reference, int id);
Point reference_quarters(Point at); /* rounded to quarter units */
int reference_reach(uint32_t trait);
uint64_t reference_luck(const Reference *reference, Point at);
void reference_melee(const Reference *reference, int counts[FACTION_SLOTS], Point at);
void reference_fall_fighting(Reference *reference, PlainTroop *troop);
