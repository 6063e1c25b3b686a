/* `starbeat replay`: watch a replay, check it, or render its sound. */
#include <stdio.h>
#include <string.h>

#include "audio/wav_export.h"
#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/result.h"
#include "menus/match_flow.h"
#include "menus/receive.h"
#include "replay/playback.h"
#include "view/replay_screen.h"

enum {
    OPTION_VERIFY = OPTION_OWN,
    OPTION_WAV,
    OPTION_MUTE,
    OPTION_JSON,
    OPTION_PORTABLE,
    OPTION_RENDERER
};

static const char help[] =
    "Usage: starbeat replay FILE [OPTIONS]\n\n"
    "Shows a replay in a window. With --verify, --wav or --json it needs no window.\n\n"
    "  --verify         Play it all and compare every hash; exit with 1 if the file is cut or\n"
    "                   altered, or the play differs\n"
    "  --wav FILE       Render the match's sound, from beat 0\n"
    "  --mute WHAT      Leave the music or the notes out of that sound\n"
    "  --json           Verify, and print the result as JSON\n" RENDERER_OPTION_HELP
    "  --threads N      Use at most N threads (default: every core)\n"
    "  --portable       Verify on the portable path and not the vector one\n";

typedef struct Request {
    MatchSetup setup;
    const char *path, *wav;
    Mute mute;
    bool verify, json, portable;
    Renderer renderer;
} Request;

static bool read_mute(const char *what, Mute *mute) {
    bool music = strcmp(what, "music") == 0;
    if (!music && strcmp(what, "notes") != 0) {
        usage_error("replay", "--mute takes music or notes, not \"%s\"", what);
        return false;
    }
    *mute |= music ? MUTE_MUSIC : MUTE_NOTES;
    return true;
}

/* Returns an exit status, or KEEP_GOING. */
static int read_request(int argc, char **argv, Request *request) {
    static const struct option options[] = {{"verify", no_argument, NULL, OPTION_VERIFY},
                                            {"wav", required_argument, NULL, OPTION_WAV},
                                            {"mute", required_argument, NULL, OPTION_MUTE},
                                            {"json", no_argument, NULL, OPTION_JSON},
                                            {"threads", required_argument, NULL, OPTION_THREADS},
                                            {"portable", no_argument, NULL, OPTION_PORTABLE},
                                            {"renderer", required_argument, NULL, OPTION_RENDERER},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    for (int option; (option = usage_next_option("replay", argc, argv, "h", options)) != -1;) {
        if (option == 'h') {
            fputs(help, stdout);
            return STATUS_DONE;
        }
        if (option == OPTION_VERIFY) {
            request->verify = true;
        } else if (option == OPTION_RENDERER) {
            if (!match_options_renderer("replay", optarg, &request->renderer)) {
                return STATUS_USAGE;
            }
        } else if (option == OPTION_WAV) {
            request->wav = optarg;
        } else if (option == OPTION_JSON) {
            request->json = true;
        } else if (option == OPTION_PORTABLE) {
            request->portable = true;
        } else if (option == OPTION_MUTE
                       ? !read_mute(optarg, &request->mute)
                       : !match_options_read("replay", option, optarg, &request->setup)) {
            return STATUS_USAGE;
        }
    }
    if (optind != argc - 1) {
        return usage_error("replay", "name one replay file");
    }
    if (request->mute && !request->wav) {
        return usage_error("replay",
                           "--mute goes with --wav; the window has volumes in its settings");
    }
    if (usage_overwrites("replay", "--wav", request->wav, argv[optind])) {
        return STATUS_USAGE;
    }
    request->path = argv[optind];
    request->verify |= request->json && !request->wav;
    return KEEP_GOING;
}

static bool watch(const Request *request, Error *error) {
    App *app = app_create(request->renderer, error);
    if (!app) {
        return false;
    }
    Screen *screen = replay_screen_create(app, request->path, request->setup.threads,
                                          match_flow_take_over, error);
    if (screen) {
        receive_listen(app);
        app_push(app, screen);
        app_run(app);
    }
    app_destroy(app);
    return screen != NULL;
}

static bool render_sound(Playback *playback, const Request *request, Error *error) {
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

static bool play_unseen(const Replay *replay, const Request *request, Error *error) {
    Playback *playback = playback_create(replay, request->setup.threads, error);
    if (!playback) {
        return false;
    }
    Match *match = playback_match(playback);
    sim_use_simd(match_tune(match), request->portable ? SIMD_SCALAR : simd_best());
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

int command_replay(int argc, char **argv) {
    Request request = {0};
    int status = read_request(argc, argv, &request);
    if (status != KEEP_GOING) {
        return status;
    }
    /* A bad file is named before any window opens. */
    Error error;
    Replay *replay = replay_load(request.path, &error);
    bool done = replay && (request.verify || request.wav ? play_unseen(replay, &request, &error)
                                                         : watch(&request, &error));
    replay_destroy(replay);
    if (!done) {
        error_print(&error);
    }
    return done ? STATUS_DONE : STATUS_FAILED;
}
