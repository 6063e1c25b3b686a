/* Fixed moments of battle, staged on a small map with no AI, so that they stay the same pictures
 * from one version to the next. */
#pragma once

#include "match/match.h"
#include "render/scene.h"

typedef enum MomentKind {
    MOMENT_SKIRMISH, /* two swarms meet in the open, and one is the larger */
    MOMENT_SIEGE,    /* two swarms fall on a garrisoned star */
    MOMENT_CLASH,    /* three factions meet over an empty star */
    MOMENT_WAR,      /* every star pours its troops into the middle */
    MOMENT_KINDS,
} MomentKind;

typedef struct Moment {
    MomentKind kind;
    Match *war; /* that the Sim belongs to, or NULL */
    Sim *sim;
    Scene *scene;
    Vec focus;    /* where the battle is */
    int32_t peak; /* the tick at which it is at its height */
} Moment;

/* The orders have just been given. */
Moment moment_stage(MomentKind kind, int32_t swarm);
void moment_free(Moment *moment);

void moment_play_to(Moment *moment, int32_t tick);

void moment_draw(const Moment *moment, Canvas *canvas, float zoom);
