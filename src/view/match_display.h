/* What playing a match and watching a replay share: running ticks in time with the music, the
 * picture and its camera, pause and speed, and the finale. */
#pragma once

#include "command/run_ahead.h"
#include "match/match.h"
#include "net/session.h"
#include "render/scene.h"
#include "ui/camera_control.h"
#include "ui/format.h"
#include "view/swarm_labels.h"
#include "view/timing_overlay.h"

enum {
    FASTEST_SPEED = 8,
    RUN_AHEAD_SPEED = 32,
    FINALE_LENGTH = FINALE_BEATS + 4, /* beats, with the last notes ringing out */
};

typedef struct Finale {
    bool running;
    double start;    /* in beats of the music */
    int32_t faction; /* whose colour it has */
    char title[32];
    ShortText subtitle;
} Finale;

typedef struct MatchDisplay {
    App *app;
    Match *match;
    int32_t faction; /* the person's; 0 for an onlooker, or for several people */
    Scene *scene;
    CameraControl camera_control;
    Pacer pacer;
    float fraction; /* of the last tick that is shown */
    double heard;   /* the beat on which the last tick's notes sound */
    int speed;
    bool paused;
    SwarmLabels signs;
    TimingOverlay timings;
    Finale finale;
    bool commanding; /* a person is giving orders, and so may run ahead */
    RunAhead ahead;
    const char *halted_for; /* why that last stopped, and when */
    double halted_at;
    bool company;     /* several people are playing at this screen */
    Session *session; /* of the room that it is played in, or NULL */
    bool room_paused; /* as the room last had them */
    int room_speed;
    double starved; /* seconds for which a guest has had nothing to play */
} MatchDisplay;

/* Runs one tick of the stage's match. False if there is none to run. */
typedef bool MatchDisplayTick(void *context);

void match_display_open(MatchDisplay *display, App *app, Match *match, int32_t faction);

/* Makes it fair to several people: the whole map stays in view, and each has their warnings. */
void match_display_share(MatchDisplay *display);

void match_display_close(MatchDisplay *display);

/* Takes pause, speed, timings and the camera. With `idle` any drag may move the map. */
void match_display_input(MatchDisplay *display, const Input *input, bool idle);

/* Moves the camera, and runs the ticks that the music has made due. With no `tick` the match holds.
 */
void match_display_update(MatchDisplay *display, MatchDisplayTick *tick, void *context);

/* Draws the sky, the stars, the troops and their effects. */
void match_display_draw(MatchDisplay *display);

/* Starts the finale for the person, or the onlooker, as the match now stands. */
void match_display_start_finale(MatchDisplay *display);

/* The beats since the finale started. */
double match_display_finale_age(const MatchDisplay *display);
