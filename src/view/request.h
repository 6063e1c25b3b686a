/* What a match on screen, or one of its menus, asks of whatever is around it. */
#pragma once

typedef enum MatchRequest {
    REQUEST_NOTHING,

    /* The player asks for these in a match. */
    REQUEST_HELP,
    REQUEST_RUN_AHEAD,
    REQUEST_MENU,
    REQUEST_SAVE,
    REQUEST_RESIGN,
    REQUEST_TAKE_OVER,
    REQUEST_STEP_BACK,

    /* These are about the turning point that the player has chosen. */
    REQUEST_RETRY,
    REQUEST_SHOW_ME,
    REQUEST_WATCH_MOMENT,
    REQUEST_LESSON,

    /* The match is over, or the player is out: count a win now, since they may quit during the
     * finale. Then comes the finale, and after it the results. */
    REQUEST_DECIDED,
    REQUEST_RESULTS,

    /* For a mode: the match has been replaced by itself as it was at an earlier moment. */
    REQUEST_REWOUND,

    /* These are chosen in the pause menu or among the results. */
    REQUEST_RESTART,
    REQUEST_SAVE_AND_QUIT,
    REQUEST_NEXT_LEVEL,
    REQUEST_REMATCH,
    REQUEST_REPLAY,
    REQUEST_WATCH_ON,
    REQUEST_LEAVE,
} MatchRequest;
