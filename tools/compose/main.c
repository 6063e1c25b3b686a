/* starbeat-compose SCORE OUT.wav: renders a score, and writes its key beside the sound. */
#include <stdio.h>
#include <stdlib.h>

#include "audio/music/track_info.h"
#include "audio/wav.h"
#include "studio.h"

static bool write_track(const Score *score, const char *path, Error *error) {
    Wav *wav = wav_create(path, error);
    if (!wav) {
        return false;
    }
    Stereo *sound = studio_render(score);
    for (int bar = 0; bar < score->bars; bar++) {
        wav_write(wav, sound + bar * FRAMES_PER_BAR, FRAMES_PER_BAR);
    }
    free(sound);
    return wav_finish(wav, error) &&
           track_info_save(path, (TrackInfo){.key = score->key, .has_key = true}, error);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("Usage: starbeat-compose SCORE OUT.wav\nSee docs/music.md for the score.\n", stderr);
        return 2;
    }
    Error error;
    Score score;
    bool done = score_load(argv[1], &score, &error) && write_track(&score, argv[2], &error);
    score_free(&score);
    if (!done) {
        error_print(&error);
    }
    return done ? 0 : 1;
}
