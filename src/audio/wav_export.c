#include "audio/wav_export.h"

#include <stdlib.h>

#include "audio/mixer.h"
#include "audio/wav.h"
#include "base/memory.h"

/* The beats that follow the last tick, and those at the very end that fade. */
enum { FINALE_TAIL = 12, PLAIN_TAIL = 1, FINALE_FADE = 3 };

struct WavExport {
    Wav *wav;
    Playlist *playlist;
    Mixer *mixer;
    Listener listener;
    bool ended;
};

WavExport *wav_export_start(const char *path, Mute mute, int32_t faction, Error *error) {
    Wav *wav = wav_create(path, error);
    if (!wav) {
        return NULL;
    }
    WavExport *recording = memory_new(1, sizeof *recording);
    recording->wav = wav;
    recording->listener.faction = faction;
    /* Muted music still plays, unheard, because it gives the notes their key. */
    recording->playlist = playlist_create((PlaylistSetup){0});
    while (playlist_vet(recording->playlist)) {
    }
    recording->mixer =
        mixer_create(recording->playlist, mute & MUTE_MUSIC ? 0 : 1, mute & MUTE_NOTES ? 0 : 1);
    return recording;
}

static void mix_tick(WavExport *recording, Stereo *sound) {
    playlist_load(recording->playlist);
    mixer_render(recording->mixer, sound, FRAMES_PER_TICK);
}

void wav_export_hear(WavExport *recording, const Sim *sim) {
    Stereo sound[FRAMES_PER_TICK];
    mix_tick(recording, sound);
    wav_write(recording->wav, sound, FRAMES_PER_TICK);
    event_summary_add(mixer_summary(recording->mixer), sim, recording->listener);
    recording->ended = sim->outcome != OUTCOME_PLAYING;
}

static void free_all_but_wav(WavExport *recording) {
    mixer_destroy(recording->mixer);
    playlist_destroy(recording->playlist);
    free(recording);
}

bool wav_export_finish(WavExport *recording, Error *error) {
    int tail = (recording->ended ? FINALE_TAIL : PLAIN_TAIL) * FRAMES_PER_BEAT;
    int fade = (recording->ended ? FINALE_FADE : PLAIN_TAIL) * FRAMES_PER_BEAT;
    for (int left = tail; left > 0; left -= FRAMES_PER_TICK) {
        Stereo sound[FRAMES_PER_TICK];
        mix_tick(recording, sound);
        for (int i = 0; i < FRAMES_PER_TICK; i++) {
            float gain = (float)min_i32(left - i, fade) / (float)fade;
            sound[i] = (Stereo){sound[i].left * gain, sound[i].right * gain};
        }
        wav_write(recording->wav, sound, FRAMES_PER_TICK);
    }
    bool done = wav_finish(recording->wav, error);
    free_all_but_wav(recording);
    return done;
}

void wav_export_abandon(WavExport *recording) {
    wav_abandon(recording->wav);
    free_all_but_wav(recording);
}
