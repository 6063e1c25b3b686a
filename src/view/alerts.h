/* Which of a faction's stars are under attack, and pointers to those that are out of sight. */
#pragma once

#include "ui/camera_control.h"

/* Start from `Alerts alerts = {.faction = F}`. */
typedef struct Alerts {
    int32_t faction;
    int32_t until[MAX_STARS]; /* the tick at which each star's alert ends */
} Alerts;

/* Call after every tick. */
void alerts_observe(Alerts *alerts, const Sim *sim);

/* The star that was attacked last, or NO_STAR if all is quiet. */
int32_t alerts_latest(const Alerts *alerts, const Sim *sim);

/* Draws the pointers at the edge of the window. A click on one turns the camera control there. */
void alerts_run(const Alerts *alerts, const Sim *sim, App *app, CameraControl *control);
