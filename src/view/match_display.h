/* A match seen and heard: its ticks in time with the music, the picture and its camera, pause and
 * speed, and the finale. */
#pragma once

#include "command/run_ahead.h"
#include "match/match.h"
#include "render/scene.h"
#include "ui/camera_control.h"
#include "ui/format.h"
#include "view/swarm_labels.h"
#include "view/timing_overlay.h"

enum {
    RUN_AHEAD_SPEED = 32,
    FINALE_LENGTH = FINALE_BEATS + 4, /* beats, with the last notes ringing out */
};

typedef struct Finale {
    bool running;
    double start;    /* in beats of the music */
    int32_t faction; /* whose colour it has */
    ShortText title, subtitle;
} Finale;

/* What has been done in the present second, for the trace. */
typedef struct Rate {
    double until; /* 0 before the first frame */
    int frames, ticks;
} Rate;

typedef struct MatchDisplay {
    App *app;
    Match *match;
    int32_t faction; /* the person's; 0 for an onlooker, or for several people */
    Scene *scene;
    CameraControl camera_control;
    Camera drawn; /* as of the last frame */
    Pacer pacer;
    float fraction; /* of the last tick that is shown */
    double heard;   /* the beat on which the last tick's notes sound */
    SwarmLabels labels;
    int explained;   /* as swarm_labels_draw takes it */
    int orders_read; /* that the log held when the labels were made */
    TimingOverlay timings;
    Rate rate;
    Finale finale;
    bool solo;   /* one person is giving orders, and nobody else is waiting */
    bool awaits; /* it is paused only until their first order */
    RunAhead ahead;
    const char *halted_for; /* why that last stopped, and when */
    double halted_at;
    ShortText reminder;    /* of the mistake that is being tried again, */
    int32_t reminds_until; /* up to this tick */
    bool company;          /* several people are playing at this screen */
    double starved;        /* seconds for which a follower with peers has had nothing to play */
} MatchDisplay;

/* Hears of each tick that is run. */
typedef void TickObserver(void *context);

void match_display_open(MatchDisplay *display, App *app, Match *match, int32_t faction);

/* Puts the camera where its margins want it, at once. */
void match_display_settle(MatchDisplay *display);

/* Makes it fair to several people: the whole map stays in view, and each has their warnings. */
void match_display_share(MatchDisplay *display);

void match_display_close(MatchDisplay *display);

/* Takes pause, speed, timings and the camera. With `idle` any drag may move the map. */
void match_display_input(MatchDisplay *display, const Input *input, bool idle);

/* Moves the camera and, unless the match `holds`, runs the ticks that the music has made due. */
void match_display_update(MatchDisplay *display, bool holds, TickObserver *observe, void *context);

/* The player's wishes for the match's clock. */
void match_display_toggle_pause(MatchDisplay *display);
void match_display_set_speed(MatchDisplay *display, int32_t speed);

static inline bool match_display_paused(const MatchDisplay *display) {
    return match_clock(display->match).paused;
}

/* The moment that is shown, which lies between two ticks. */
static inline float match_display_tick(const MatchDisplay *display) {
    return (float)match_sim(display->match)->tick - 1 + display->fraction;
}

/* Draws the sky, the stars, the troops and their effects. */
void match_display_draw(MatchDisplay *display);

/* Starts the finale for the person, or the onlooker, as the match now stands. */
void match_display_start_finale(MatchDisplay *display);

/* The beats since the finale started. */
double match_display_finale_age(const MatchDisplay *display);
