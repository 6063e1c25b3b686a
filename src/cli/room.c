#include "cli/room.h"

#include <stdlib.h>

#include "cli/commands.h"
#include "cli/headless.h"
#include "cli/result.h"
#include "menus/together.h"
#include "net/host.h"
#include "net/host_play.h"
#include "platform/clock.h"
#include "platform/runtime.h"
#include "replay/replay_library.h"

static const double WAIT_SECONDS = 0.02;

/* For which a guest tries to come back, and a host waits for its guests to finish. */
static const double RETURN_SECONDS = 5, FAREWELL_SECONDS = 3;

SessionSetup room_session_setup(const RoomOptions *options, int threads) {
    SessionSetup setup = options->headless ? (SessionSetup){0} : together_session_setup();
    setup.name = options->name;
    setup.threads = threads;
    return setup;
}

static void serve(Online *online, double seconds) {
    online_serve(online, seconds);
    for (char *notice; (notice = session_take_notice(online->session)); free(notice)) {
        fprintf(stderr, "%s\n", notice);
    }
}

static int fail(const Online *online, const char *why) {
    fprintf(stderr, "%s: %s\n", link_text(&online->link).text, why);
    return STATUS_FAILED;
}

static bool is_lost(const Online *online) {
    const Session *session = online->session;
    return session->phase == SESSION_CLOSED ||
           (session->phase == SESSION_CUT_OFF && session->now > online->cut_off + RETURN_SECONDS);
}

static bool carry_on(Session *session) {
    Match *match = session->match;
    fprintf(stderr, "At beat %d %s, so the match carries on here against the AI\n",
            match_sim(match)->tick / TICKS_PER_BEAT,
            session->phase == SESSION_CLOSED ? session->failure.text
                                             : refusal_text(REFUSAL_HOST_GONE));
    Error error;
    if (!session_carry_on(session, &error)) {
        error_print(&error);
        return false;
    }
    match_stop_after(match, session->lobby.beats ? session->lobby.beats : MATCH_DEFAULT_BEATS);
    return true;
}

static bool serve_match(void *context, bool idle) {
    Online *online = context;
    Session *session = online->session;
    if (!session->match) {
        return !idle;
    }
    session_update(session, clock_seconds());
    serve(online, !idle || session->ending ? 0 : WAIT_SECONDS);
    if (session->ending || (!session->lobby.playing && !session->guest.log.ended)) {
        return false;
    }
    return !(session_is_stranded(session) && is_lost(online)) || carry_on(session);
}

static void wait_for_guests(Online *online) {
    const Session *session = online->session;
    double until = clock_seconds() + FAREWELL_SECONDS;
    while (session->hosts && session->match && session->ending == ENDING_AGREED &&
           !host_play_is_followed(session) && clock_seconds() < until) {
        serve(online, WAIT_SECONDS);
    }
}

/* The replay is kept even if none was asked for. `record` is where it already is, or NULL. */
static void report_difference(Match *match, const char *record) {
    Error error;
    Recorder *recorder = record ? NULL : replay_library_record(match, false, &error);
    if (recorder && recorder_finish(recorder, &error)) {
        record = recorder_path(recorder);
    } else if (!record) {
        error_print(&error);
    }
    fprintf(stderr, "The machines' hashes differ, so the match has stopped at beat %d%s%s\n",
            match_sim(match)->tick / TICKS_PER_BEAT, record ? "; its replay is " : "",
            record ? record : "");
    recorder_destroy(recorder);
}

static int play(Online *online, Match *match, const RoomOptions *options) {
    HeadlessEnd end = headless_play(
        match, &(Headless){.record = options->record, .serve = serve_match, .context = online});
    wait_for_guests(online);
    if (online->session->ending == ENDING_DIFFERS) {
        report_difference(match, end == HEADLESS_DONE ? options->record : NULL);
        return STATUS_FAILED;
    }
    if (end != HEADLESS_UNPLAYED) {
        result_print(match, options->json);
    }
    return end == HEADLESS_DONE ? STATUS_DONE : STATUS_FAILED;
}

static int run_headless(Online *online, const RoomOptions *options, RoomStart start) {
    Session *session = online->session;
    while (!session->match_due) {
        if (is_lost(online)) {
            return fail(online, session->phase == SESSION_CLOSED ? session->failure.text
                                                                 : refusal_text(REFUSAL_HOST_GONE));
        }
        if (session->hosts && !lobby_free_seat(&session->lobby)) {
            host_begin_round(session, start.seed, start.beats);
        } else {
            serve(online, WAIT_SECONDS);
        }
    }
    Error error;
    Match *match = session_create_match(session, &error);
    if (!match) {
        error_print(&error);
        return STATUS_FAILED;
    }
    int status = play(online, match, options);
    session_detach(session);
    match_destroy(match);
    return status;
}

static void print_json(const Match *match) {
    result_print(match, true);
    fflush(stdout);
}

/* Takes over `online`. */
static int run_window(Online *online, const RoomOptions *options, RoomStart start) {
    Error error;
    App *app = app_create(options->renderer, &error);
    if (!app) {
        error_print(&error);
        online_destroy(online);
        return STATUS_FAILED;
    }
    start.record = options->record;
    start.concluded = options->json ? print_json : NULL;
    app_push(app, lobby_screen_create(online, start));
    app_run(app);
    app_destroy(app);
    return STATUS_DONE;
}

int room_run(Online *online, const RoomOptions *options, RoomStart start) {
    Session *session = online->session;
    if (runtime_is_browser()) { /* which cannot wait */
        return run_window(online, options, start);
    }
    while (session->phase == SESSION_ENTERING) {
        serve(online, WAIT_SECONDS);
    }
    int status = STATUS_FAILED;
    if (session->phase == SESSION_CLOSED && !session->match_due) {
        fail(online, session->failure.text);
    } else {
        if (session->hosts) {
            room_options_announce(&online->link, online->server, options->json ? stderr : stdout);
        }
        if (!options->headless) {
            return run_window(online, options, start);
        }
        status = run_headless(online, options, start);
    }
    online_destroy(online);
    return status;
}
