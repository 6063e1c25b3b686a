#include "ui/director.h"

#include <stddef.h>

static const float SPOT_RADIUS = 240, SHOT_HEIGHT = 560; /* units */
static const float FADE_SECONDS = 2, SHORTEST_SHOT = 4, EASE_SECONDS = 0.55f;
static const float WORTH_A_LOOK = 8, WORTH_STAYING = 1.5f, FALL_HEAT = 60, RIVAL = 2;

static void warm(Director *director, Vec at, float heat) {
    HotSpot *coldest = NULL;
    for (int i = 0; i < DIRECTOR_SPOTS; i++) {
        HotSpot *spot = &director->spots[i];
        if (spot->heat > 0 && vec_distance(spot->at, at) < SPOT_RADIUS) {
            spot->heat += heat;
            spot->at = vec_mix(spot->at, at, heat / spot->heat);
            return;
        }
        if (i != director->shown - 1 && (!coldest || spot->heat < coldest->heat)) {
            coldest = spot;
        }
    }
    *coldest = (HotSpot){at, heat};
}

void director_observe(Director *director, const Sim *sim) {
    for (int32_t i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        bool deaths =
            event->kind == EVENT_CLASH || event->kind == EVENT_HIT || event->kind == EVENT_NOVA;
        if (event->kind == EVENT_DESTROY) {
            warm(director, vec_from_point(event->at), FALL_HEAT);
        } else if (deaths && event->count > 0) {
            warm(director, vec_from_point(event->at), (float)event->count / (float)sim->swarm);
        }
    }
}

static void choose(Director *director) {
    int hottest = 0;
    for (int i = 1; i < DIRECTOR_SPOTS; i++) {
        hottest = director->spots[i].heat > director->spots[hottest].heat ? i : hottest;
    }
    float now = director->shown ? director->spots[director->shown - 1].heat : 0;
    int next = director->shown;
    if (director->spots[hottest].heat > float_max(WORTH_A_LOOK, RIVAL * now)) {
        next = hottest + 1;
    } else if (now < WORTH_STAYING) {
        next = 0;
    }
    if (next != director->shown && (!director->shown || director->seconds >= SHORTEST_SHOT)) {
        director->shown = next;
        director->seconds = 0;
    }
}

void director_steer(Director *director, Camera *camera, const Camera *whole, float seconds) {
    for (int i = 0; i < DIRECTOR_SPOTS; i++) {
        director->spots[i].heat *= expf(-seconds / FADE_SECONDS);
    }
    director->seconds += seconds;
    choose(director);
    Camera shot = *whole;
    if (director->shown) {
        /* On a long way it draws back, to keep where it is going in sight. */
        shot.centre = director->spots[director->shown - 1].at;
        float height = float_max(SHOT_HEIGHT, 2 * vec_distance(shot.centre, camera->centre));
        shot.zoom = float_max(float_min(shot.view.h, shot.view.w) / height, whole->zoom);
    }
    if (director->ahead.zoom == 0) {
        director->ahead = *camera;
    }
    float share = 1 - expf(-seconds / EASE_SECONDS);
    camera_approach(&director->ahead, &shot, share);
    camera_approach(camera, &director->ahead, share);
}
