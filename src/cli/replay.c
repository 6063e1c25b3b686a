/* `starbeat replay`: watch a replay, check it, or render its sound. */
#include <stdio.h>

#include "audio/wav_export.h"
#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/outputs.h"
#include "cli/result.h"
#include "menus/start_match.h"
#include "menus/receive.h"
#include "replay/playback.h"
#include "view/timeline.h"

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
     "Play it all and compare every hash; exit with 1 if the file is cut or altered, or the play "
     "differs",
     OPTION_FLAG, OPTION_FIELD(ReplayRequest, verify)},
    {"wav", "FILE", "Render the match's sound, from beat 0", OPTION_OUTPUT,
     OPTION_FIELD(ReplayRequest, wav)},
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

static bool watch(const ReplayRequest *request, Error *error) {
    App *app = app_create(request->renderer, error);
    if (!app) {
        return false;
    }
    Screen *screen =
        replay_screen_create(app, request->path, request->threads, match_flow_take_over, error);
    if (screen) {
        receive_listen(app);
        app_push(app, screen);
        app_run(app);
    }
    app_destroy(app);
    return screen != NULL;
}

static bool render_sound(Playback *playback, const ReplayRequest *request, Error *error) {
    const Match *match = playback_match(playback);
    WavExport *recording = wav_export_start(request->wav, request->mute, match_human(match), error);
    if (!recording) {
        return false;
    }
    while (playback_tick(playback)) {
        wav_export_hear(recording, match_sim(match));
    }
    if (playback_fault(playback)) {
        *error = *playback_fault(playback);
        wav_export_abandon(recording);
        return false;
    }
    return wav_export_finish(recording, error);
}

static bool play_unseen(const Replay *replay, const ReplayRequest *request, Error *error) {
    Playback *playback = playback_create(replay, request->threads, error);
    if (!playback) {
        return false;
    }
    Match *match = playback_match(playback);
    sim_use_simd(match_tune(match), match_options_simd(request->simd));
    bool done = (!request->wav || render_sound(playback, request, error)) &&
                (!request->verify || playback_verify(playback, error));
    if (done && !replay->info.whole) {
        error_print(&replay->damage);
    }
    if (done && (request->verify || request->json)) {
        result_print(match, request->json);
    }
    if (done && request->verify && !request->json) {
        printf("Verified: the file is whole, and all %d hashes agree\n",
               replay->log.hash_count + 1);
    }
    playback_destroy(playback);
    return done;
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
    /* A bad file is named before any window opens. */
    Error error;
    Replay *replay = replay_load(request->path, &error);
    bool done = replay && (request->verify || request->wav ? play_unseen(replay, request, &error)
                                                           : watch(request, &error));
    replay_destroy(replay);
    if (!done) {
        error_print(&error);
    }
    return done ? STATUS_DONE : STATUS_FAILED;
}

const Command replay_command = {
    .name = "replay",
    .summary = "Watch or verify a replay, or render its sound",
    .synopsis = "FILE [OPTIONS]",
    .about = "Shows a replay in a window. With --verify, --wav or --json it needs no window.",
    .least_operands = 1,
    .most_operands = 1,
    .operands_wanted = "one replay file",
    .options = options,
    .defaults = &defaults,
    .request_size = sizeof(ReplayRequest),
    .run = run,
};
