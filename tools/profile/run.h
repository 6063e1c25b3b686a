/* One way to play any scene tick by tick, be it a staged crowd, a match or a replay. */
#pragma once

#include "base/error.h"
#include "options.h"

/* What is measured: a scene, its size and the threads. */
typedef struct Case {
    SceneKind scene;
    int32_t troops, threads;
} Case;

/* What else decides a case's work. Whatever has no bearing on its scene is empty or 0. */
typedef struct Input {
    char seed[24];
    char map[24], replay[24]; /* digests of their contents */
    int32_t beats;
} Input;

typedef struct Run Run;

/* Sets up the scene, which for a match means finding the swarm factor at which it holds about that
 * many troops. A staged scene needs its `crowd`. NULL on error. */
Run *run_create(const Options *options, Case which, const Crowd *crowd, Error *error);
void run_destroy(Run *run);

/* Goes back to the scene's first tick. */
bool run_rewind(Run *run, Error *error);

/* Plays a tick, players included. False, with nothing done, at the scene's end. */
bool run_tick(Run *run);

/* At the scene's end: false if it has parted from its replay, or had no tick to play. */
bool run_ended_well(const Run *run, Error *error);

/* What it was given. */
Input run_input(const Run *run);

/* It may be another after a rewind. */
Sim *run_sim(const Run *run);
