/* What playing a match and watching a replay share: running ticks in time with the music, the
 * picture and its camera, pause and speed, and the finale. */
#pragma once

#include "match/match.h"
#include "play/lens.h"
#include "play/swarm_signs.h"
#include "play/timings.h"
#include "render/scene.h"
#include "ui/wording.h"

enum {
    FASTEST_SPEED = 8,
    FINALE_LENGTH = FINALE_BEATS + 4, /* beats, with the last notes ringing out */
};

typedef struct Finale {
    bool running;
    double start;    /* in beats of the music */
    int32_t faction; /* whose colour it has */
    char title[32];
    Phrase subtitle;
} Finale;

typedef struct Stage {
    App *app;
    Match *match;
    int32_t faction; /* the person's, or 0 for an onlooker */
    Scene *scene;
    Lens lens;
    Pacer pacer;
    float fraction; /* of the last tick that is shown */
    double heard;   /* the beat on which the last tick's notes sound */
    int speed;
    bool paused;
    SwarmSigns signs;
    Timings timings;
    Finale finale;
} Stage;

/* Runs one tick of the stage's match. False if there is none to run. */
typedef bool StageTick(void *context);

void stage_open(Stage *stage, App *app, Match *match, int32_t faction);
void stage_close(Stage *stage);

/* Takes pause, speed, timings and the camera. With `idle` any drag may move the map. */
void stage_input(Stage *stage, const Input *input, bool idle);

/* Moves the camera, and runs the ticks that the music has made due. With no `tick` the match holds.
 */
void stage_update(Stage *stage, StageTick *tick, void *context);

/* Draws the sky, the stars, the troops and their effects. */
void stage_draw(Stage *stage);

/* Starts the finale for the person, or the onlooker, as the match now stands. */
void stage_start_finale(Stage *stage);

/* The beats since the finale started. */
double stage_finale_age(const Stage *stage);
