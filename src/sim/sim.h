/* The simulation: the whole state of a match and the tick that advances it. Orders go in
 * (order.h) and events come out (event.h). It is integer-only, and the same setup and orders give
 * the same state on every machine, path and thread count. Others read a Sim and never write it.
 * Reading troops may bring lagging ones up to date, so only one thread at a time may use a Sim. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/workers.h"
#include "sim/probe.h"
#include "sim/state.h"

/* A star as its map places it, with its starting troops as the garrison. */
Star star_from_setup(const StarSetup *setup);

/* Why a setup cannot be played, such as too many starting troops, or NULL if it can. */
const char *sim_setup_fault(const SimSetup *setup);

/* Starts a match from a setup that has no fault. NULL means too little memory. */
Sim *sim_create(const SimSetup *setup);
void sim_destroy(Sim *sim);

/* Advances one tick; it does nothing once the match is over. False means that memory ran out, and
 * the Sim can then only be read or destroyed. */
bool sim_tick(Sim *sim);

/* A digest of everything that decides the future. It reads every troop. */
uint64_t sim_hash(const Sim *sim);

/* Whether the tallies agree with the troops themselves. */
bool sim_books_balance(const Sim *sim);

/* The rest change how fast a tick runs, and never what it does. */

/* Lends threads to large ticks. NULL, the default, keeps to the caller's thread. */
void sim_use_workers(Sim *sim, Workers *workers);

/* The paths that a tick can take, from the narrowest registers to the widest. */
typedef enum Simd { SIMD_SCALAR, SIMD_128, SIMD_AVX2, SIMD_AVX512, SIMD_COUNT } Simd;

/* "scalar", "128", "avx2" or "avx512". */
const char *simd_name(Simd simd);

/* Whether this build has the path, and this processor can run it. The scalar one always is. */
bool simd_available(Simd simd);

/* The widest path that is available, which a new Sim takes. */
Simd simd_best(void);

/* Chooses a path, which must be available. */
void sim_use_simd(Sim *sim, Simd simd);
Simd sim_simd(const Sim *sim);

/* Tells `probe` of each phase as it starts. NULL stops that. */
void sim_use_probe(Sim *sim, Probe *probe);

/* The work done since the Sim was created. */
Work sim_work(const Sim *sim);
