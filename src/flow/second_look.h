/* The review of a match in the window. */
#pragma once

#include "review/review.h"
#include "ui/app.h"

/* Start from zero. */
typedef struct SecondLook {
    Review *review; /* NULL until it is begun */
    bool whole;     /* it is of a match that is over */
    int moment;     /* the turning point that the player has chosen */
    bool told;      /* the trace has heard that it is done */
} SecondLook;

/* Starts the review of all that has been played, unless there is one that is as good. */
void second_look_begin(SecondLook *look, App *app, const Match *match);
void second_look_end(SecondLook *look);

/* Gives it a share of this frame; or if the frame is `busy`, as little as it can use. */
void second_look_work(SecondLook *look, App *app, bool busy);

/* The chosen turning point, once its retry point is known. */
const TurningPoint *second_look_moment(SecondLook *look, App *app);
