/* Turns the music's clock into ticks. At speed 1 the match's beats are the music's, and at speed N
 * they fall on its Nths. After a pause, a stall, a seek or a change of speed the match never waits
 * or jumps: it runs a little fast or slow until it is back on the grid, in under a second. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Start from `Pacer pacer = {0}`. */
typedef struct Pacer {
    bool started;
    double beat;     /* its clock at the last frame */
    double position; /* the moment of the match that was shown then, in ticks */

    /* For pacer_follow. */
    double lags[2]; /* the most that the horizon has trailed the clock, lately and before that */
    double lags_since;
    double on_grid; /* when the music last kept time with the match, or was moved */
    bool fed;       /* whether there were ticks in hand */
} Pacer;

typedef struct Pace {
    int32_t ticks;  /* to run before this frame is drawn */
    float fraction; /* over 0 and up to 1: draw a troop (1 - fraction) of its last step back */
} Pace;

/* Call once a frame, with audio_beat() and the Sim's tick. A `speed` of 0 is a pause. A caller that
 * is short of time may run fewer ticks than it is given: the match then slows, and owes nothing. */
Pace pacer_step(Pacer *pacer, double beat, int32_t tick, int speed);

/* The same for a match that is only known up to `horizon`, which moves on in uneven steps. It goes
 * by a steady clock in `seconds`, as close behind that as it can without stopping, and from far
 * behind it jumps. With `halted`, it runs right up to it. */
Pace pacer_follow(Pacer *pacer, double seconds, int32_t tick, int speed, int32_t horizon,
                  bool halted);

/* Such a match cannot wait for the music, so the music joins the match. Returns the part of a beat
 * that it should now skip, which is seldom more than 0. */
double pacer_lead_music(Pacer *pacer, double beat, int speed);
