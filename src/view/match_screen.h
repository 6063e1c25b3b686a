/* The screen on which a match is played, by one person or several, or with none watched. It records
 * the match, and saves it for Continue when the player quits. What comes around a match (the pause
 * menu, the results, a lesson) is up to its host. */
#pragma once

#include "command/order_preview.h"
#include "match/match.h"
#include "net/session.h"
#include "render/camera.h"
#include "ui/app.h"

/* What a host may see of the play. */
typedef struct MatchView {
    const Sim *sim;
    const Camera *camera;
    int32_t faction;      /* the person's, or 0 */
    const bool *selected; /* by star: its garrison is selected */
    int32_t selected_troops;
    bool paused;
    SendOptions options; /* in which the next order would be given */
    float bar_height;    /* from the bottom of the window to the top of the order bar's buttons */
} MatchView;

/* All zeroes plays at speed 1, and leaves the screen on the menu key and after the finale. */
typedef struct MatchHost {
    int speed;      /* 1, 2, 4 or 8 */
    bool paused;    /* start paused, as a continued match should */
    bool continued; /* the save behind Continue is of this match, and goes once it is decided */
    bool throwaway; /* a trial of a map: it is neither recorded nor saved */
    bool no_hints;  /* the host explains the controls itself */
    void *context;  /* passed to each of the following, any of which may be NULL */

    /* The player asked for the menu. The match stands still while another screen is on top. */
    void (*menu)(void *context, App *app, Screen *screen);

    /* The match is decided for the player: it is over, or their faction is out. Record a win here,
     * since the player may quit during the finale. */
    void (*decided)(void *context, App *app, Screen *screen);

    /* The finale has played: show the results. If the match is not over and this screen comes to
     * the top again, the player watches the rest, and this is called again at its end. */
    void (*finished)(void *context, App *app, Screen *screen);

    /* Draws over the match, each frame: a lesson's prompts. The top 60 points are taken. */
    void (*draw)(void *context, App *app, const MatchView *view);

    /* The screen is being destroyed. */
    void (*release)(void *context);

    bool close_up; /* the camera starts at the person's first star, and not on the whole map */

    /* Called after every tick, for a lesson to move its rivals. */
    void (*tick)(void *context, Match *match);

    /* The room that made the match. It then runs on under any other screen, and is not saved. */
    Session *session;
} MatchHost;

/* The screen owns `match`, which must be live. To restart, replace the screen with a new one. */
Screen *match_screen_create(App *app, Match *match, const MatchHost *host);

Match *match_screen_match(const Screen *screen);

/* The speed that the player last chose. */
int match_screen_speed(const Screen *screen);

/* Saves the match for Continue, unless it is decided, a throwaway or only watched. A failure is
 * reported to the player and gives false. Closing the window does this by itself. */
bool match_screen_save(Screen *screen, App *app);

/* The same at the player's wish, and says so. */
void match_screen_save_and_stay(Screen *screen, App *app);

/* Asks whether the player means it, and if so resigns and returns to this screen. */
void match_screen_offer_resignation(Screen *screen, App *app);
