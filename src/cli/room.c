#include "cli/room.h"

#include <stdlib.h>

#include "cli/commands.h"
#include "cli/headless.h"
#include "cli/result.h"
#include "menus/together.h"
#include "net/host.h"
#include "platform/clock.h"
#include "platform/runtime.h"
#include "replay/replay_library.h"

static const double WAIT_SECONDS = 0.02, FAREWELL_SECONDS = 3;

SessionSetup room_session_setup(const RoomOptions *options, int threads) {
    SessionSetup setup = options->headless ? (SessionSetup){0} : together_session_setup();
    setup.name = options->name;
    setup.threads = threads;
    setup.commands_allowed = true;
    return setup;
}

static void serve(Online *online, double seconds) {
    online_serve(online, seconds);
    for (char *notice; (notice = session_take_notice(online->session)); free(notice)) {
        fprintf(stderr, "%s\n", notice);
    }
}

static const char *why_lost(const Session *session) {
    return session->phase == SESSION_CLOSED ? session->failure.text
                                            : "the host has gone, or the room cannot be reached";
}

static int fail(const Online *online) {
    fprintf(stderr, "%s: %s\n", link_text(&online->link).text, why_lost(online->session));
    return STATUS_FAILED;
}

static bool serve_match(void *context, bool idle) {
    Online *online = context;
    Session *session = online->session;
    if (session->match) {
        session_update(session, clock_seconds());
    }
    serve(online, !idle || session->ending ? 0 : WAIT_SECONDS);
    return session->match && !session->ending && !session_is_called_off(session) &&
           !(session_is_stranded(session) && online_is_lost(online));
}

/* A room that ends with this program waits until the others have seen the end. */
static void wait_for_guests(Online *online) {
    const Session *session = online->session;
    double until = clock_seconds() + FAREWELL_SECONDS;
    bool company = online->server && session->ending == ENDING_AGREED;
    while (company && clock_seconds() < until) {
        serve(online, WAIT_SECONDS);
        company = false;
        for (int i = HOST + 1; i < ROOM_PEOPLE; i++) {
            company |= member_is_present(&session->lobby.members[i]);
        }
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
    fprintf(
        stderr,
        "This machine's hashes differ from the room's, so its match has stopped at beat %d%s%s\n",
        match_sim(match)->tick / TICKS_PER_BEAT, record ? "; its replay is " : "",
        record ? record : "");
    recorder_destroy(recorder);
}

/* Says why a match that has stopped is not the one that was asked for, if it is not. */
static bool is_as_asked(const Session *session, const Match *match) {
    int32_t beat = match_sim(match)->tick / TICKS_PER_BEAT;
    if (!session->ending) {
        fprintf(stderr, "The match has stopped at beat %d: %s\n", beat,
                session->phase == SESSION_INSIDE ? "it was ended early" : why_lost(session));
    } else if (session->lobby.stood_in) {
        fprintf(stderr,
                "The player of faction %d was away and the AI stood in, so this is not the result "
                "of `sim`\n",
                session->lobby.stood_in);
    }
    return session->ending && !session->lobby.stood_in;
}

static int play(Online *online, Match *match, const RoomOptions *options) {
    const Session *session = online->session;
    HeadlessEnd end = headless_play(
        match, &(Headless){.record = options->record, .serve = serve_match, .context = online});
    if (session->ending == ENDING_DIFFERS) {
        report_difference(match, end == HEADLESS_DONE ? options->record : NULL);
        return STATUS_FAILED;
    }
    if (end == HEADLESS_UNPLAYED) {
        return STATUS_FAILED;
    }
    if (session->ending) {
        result_print(match, options->json);
        fflush(stdout);
    }
    bool done = is_as_asked(session, match) && end == HEADLESS_DONE;
    wait_for_guests(online);
    return done ? STATUS_DONE : STATUS_FAILED;
}

static int run_headless(Online *online, const RoomOptions *options, RoomStart start) {
    Session *session = online->session;
    while (!session->match_due) {
        if (online_is_lost(online)) {
            return fail(online);
        }
        if (start.when_full && session_leads(session) && lobby_is_full(&session->lobby)) {
            host_begin_round(session, start.seed, start.beats);
            start.when_full = false;
        }
        serve(online, WAIT_SECONDS);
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
    bool opens = session->opens;
    while (session->phase == SESSION_ENTERING) {
        serve(online, WAIT_SECONDS);
    }
    int status = STATUS_FAILED;
    if (session->phase == SESSION_CLOSED && !session->match_due) {
        fail(online);
    } else {
        if (opens) {
            room_options_announce(&online->link, online->server, options->json ? stderr : stdout);
        }
        if (!options->headless) {
            return run_window(online, options, start);
        }
        status = run_headless(online, options, start);
        session_leave(session);
    }
    online_destroy(online);
    return status;
}
