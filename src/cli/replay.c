/* `starbeat replay`: watch a replay, check it, or render its sound. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/headless.h"
#include "cli/match_options.h"
#include "cli/outputs.h"
#include "cli/result.h"
#include "flow/match_flow.h"
#include "match/fit.h"
#include "menus/receive.h"
#include "replay/save.h"

typedef struct ReplayRequest {
    int threads;
    const char *path, *wav;
    Mute mute;
    bool verify, json;
    Simd simd;
    Renderer renderer;
} ReplayRequest;

static const OptionKeyword sounds[] = {{"music", MUTE_MUSIC}, {"notes", MUTE_NOTES}, {0}};

static bool take_mute(void *mute, OptionValue value, Error *error) {
    (void)error;
    *(Mute *)mute |= (Mute)value.number;
    return true;
}

static const ReplayRequest defaults = {.simd = SIMD_COUNT};

static const Option options[] = {
    {"verify", NULL,
     "Play it all and compare every hash, and a save's state too; exit with 1 if the file is "
     "altered or cut within a beat, or the play differs",
     OPTION_FLAG, OPTION_FIELD(ReplayRequest, verify)},
    {"wav", "FILE", "Render the match's sound, from beat 0", OPTION_OUTPUT,
     OPTION_FIELD(ReplayRequest, wav), .content = CONTENT_SOUND},
    {"mute", "WHAT", "What to leave out of that sound", OPTION_KEYWORD,
     OPTION_FIELD(ReplayRequest, mute), .keywords = sounds, .take = take_mute,
     .otherwise = "nothing"},
    {"json", NULL, "Print the result as JSON; without --wav it verifies too", OPTION_FLAG,
     OPTION_FIELD(ReplayRequest, json)},
    {.group = renderer_options, OPTION_FIELD(ReplayRequest, renderer)},
    {.group = threads_options, OPTION_FIELD(ReplayRequest, threads)},
    {.group = portable_options, OPTION_FIELD(ReplayRequest, simd)},
    {0},
};

static int fail(const Error *error) {
    error_print(error);
    return STATUS_FAILED;
}

/* It takes over the replay. One that does not fit is refused before any window opens. */
static int watch(Replay *replay, const ReplayRequest *request) {
    MatchSetup setup = replay_setup(replay, request->threads);
    Error error, cause;
    fit_allow_for(FIT_WINDOW_TO_COME);
    bool fits =
        match_check_start(&setup, &cause) || error_set(&error, request->path, 0, "%s", cause.text);
    App *app = fits ? app_create(request->renderer, &error) : NULL;
    if (!app) {
        replay_destroy(replay);
        return fail(&error);
    }
    Screen *screen = match_flow_watch(app, replay, request->threads);
    if (screen) {
        receive_listen(app);
        app_push(app, screen);
        app_run(app);
    }
    app_destroy(app);
    return screen ? STATUS_DONE : STATUS_FAILED;
}

static int32_t first_person(const Replay *replay) {
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        if (player_is_human(replay->info.players[f])) {
            return f;
        }
    }
    return 0;
}

/* `saved` is the sum of the state that a save holds, or NULL for a replay. */
static int play_unseen(const Replay *replay, Match *match, const uint64_t *saved,
                       const ReplayRequest *request) {
    Error error;
    Headless play = {.wav = request->wav,
                     .mute = request->mute,
                     .listener = first_person(replay),
                     .beats = replay->info.ticks / TICKS_PER_BEAT};
    sim_use_simd(match_tune(match), match_options_simd(request->simd));
    if (headless_play(match, &play) != HEADLESS_DONE) {
        return STATUS_FAILED;
    }
    if (request->verify ? !replay_verify(replay, match, &error)
                        : !replay_agrees(replay, match, &error)) {
        return fail(&error);
    }
    if (saved && *saved != save_state_sum(match)) {
        error_set(&error, request->path, 0,
                  "the save's state is not the one that its replay reaches");
        return fail(&error);
    }
    if (!replay->info.whole) {
        error_print(&replay->flaw);
    }
    if (request->verify || request->json) {
        result_print(match, request->json);
    }
    if (request->verify && !request->json) {
        printf("Verified%s all %d hashes agree%s\n",
               replay->info.whole ? ": the file is whole, and" : " as far as it goes:",
               replay->log.hash_count + replay->info.whole,
               saved ? ", and so does the saved state" : "");
    }
    return STATUS_DONE;
}

/* The saved match is gone before the other starts, so that only one need fit. */
static int follow_unseen(const Replay *replay, const ReplayRequest *request) {
    Error error;
    bool checks_save = request->verify && save_is_at(request->path);
    uint64_t saved = 0;
    if (checks_save) {
        Match *loaded = save_load(request->path, request->threads, &error);
        if (!loaded) {
            return fail(&error);
        }
        saved = save_state_sum(loaded);
        match_destroy(loaded);
    }
    Match *match = replay_follow(replay, request->threads, &error);
    int status =
        match ? play_unseen(replay, match, checks_save ? &saved : NULL, request) : fail(&error);
    match_destroy(match);
    return status;
}

static int run(const CommandLine *line, void *filled) {
    ReplayRequest *request = filled;
    request->path = line->operands[0];
    request->verify |= request->json && !request->wav;
    if (request->mute && !request->wav) {
        return usage_error(line, "--mute goes with --wav; the window has volumes in its settings");
    }
    if (outputs_replace(line, request->path)) {
        return STATUS_USAGE;
    }
    int status = outputs_check(line);
    if (status != STATUS_DONE) {
        return status;
    }
    Error error;
    Replay *replay = save_or_replay_load(request->path, &error);
    if (!replay) {
        return fail(&error);
    }
    if (!request->verify && !request->wav) {
        return watch(replay, request);
    }
    status = follow_unseen(replay, request);
    replay_destroy(replay);
    return status;
}

const Command replay_command = {
    .name = "replay",
    .summary = "Watch or verify a replay, or render its sound",
    .synopsis = "FILE [OPTIONS]",
    .about = "Shows a replay, or the one in a save, in a window. With --verify, --wav or --json it "
             "needs no window.",
    .least_operands = 1,
    .most_operands = 1,
    .operands_wanted = "one replay file",
    .options = options,
    .defaults = &defaults,
    .request_size = sizeof(ReplayRequest),
    .run = run,
};
