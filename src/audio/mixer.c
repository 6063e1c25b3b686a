#include "audio/mixer.h"

#include <math.h>
#include <stdlib.h>

#include "audio/synth/notes.h"
#include "audio/synth/reverb.h"
#include "base/memory.h"

enum { BLOCK = 500, HALL_TAIL = 3 * FRAMES_PER_SECOND };

static const float MUSIC_LEVEL = 0.7f;
static const float HALL_LEVEL = 0.3f;

/* How far the din and the music sink under an urgent signal. */
static const float DIN_DUCK = 0.65f;
static const float MUSIC_DUCK = 0.4f;

/* Shares of the way that a gain goes in one frame. */
static const float QUICKLY = 1.0f / (0.015f * FRAMES_PER_SECOND);
static const float SLOWLY = 1.0f / (0.3f * FRAMES_PER_SECOND);

typedef struct Gains {
    float music, effects;
} Gains;

struct Mixer {
    int64_t frame;
    Playlist *playlist;
    Key key;
    EventSummary summary;
    Notes notes;
    Reverb *reverb;
    int64_t hall_until; /* from this frame the hall is silent, and need not be run */
    Gains gains, wanted;
    float duck;    /* from 0 to 1 */
    float squeeze; /* the share of the level that the limiter takes away */
};

Mixer *mixer_create(Playlist *playlist, float music, float effects) {
    Mixer *mixer = memory_new(1, sizeof *mixer);
    mixer->playlist = playlist;
    mixer->reverb = reverb_create(2.8, 3500);
    mixer->gains = mixer->wanted = (Gains){music, effects};
    return mixer;
}

void mixer_destroy(Mixer *mixer) {
    reverb_destroy(mixer->reverb);
    free(mixer);
}

void mixer_set_gains(Mixer *mixer, float music, float effects) {
    mixer->wanted = (Gains){music, effects};
}

int64_t mixer_frame(const Mixer *mixer) {
    return mixer->frame;
}

EventSummary *mixer_summary(Mixer *mixer) {
    return &mixer->summary;
}

void mixer_cue_now(Mixer *mixer, Cue cue, Mark mark) {
    phrase_play_cue(&mixer->notes.signals, cue, (Occasion){mixer->frame, mixer->key, 0, mark});
}

void mixer_fade_in(Mixer *mixer) {
    mixer->gains = (Gains){0, 0};
}

/* It arrives at last, where a plain exponential would linger among the slow denormals. */
static float ease(float value, float target, float share) {
    return fabsf(target - value) < 1e-5f ? target : value + (target - value) * share;
}

/* The levels leave headroom, so this rarely acts; it has no look-ahead, which would delay notes. */
static Stereo limit(Mixer *mixer, Stereo in) {
    float peak = fabsf(in.left) > fabsf(in.right) ? fabsf(in.left) : fabsf(in.right);
    mixer->squeeze = ease(mixer->squeeze, 0, SLOWLY);
    if (peak * (1 - mixer->squeeze) > MIXER_CEILING * 0.999f) {
        mixer->squeeze = 1 - MIXER_CEILING * 0.999f / peak;
    }
    return (Stereo){in.left * (1 - mixer->squeeze), in.right * (1 - mixer->squeeze)};
}

/* Mixes frames that all lie within one sixteenth. */
static void render_block(Mixer *mixer, Stereo *out, int count) {
    Stereo music[BLOCK] = {0};
    Stereo din[BLOCK] = {0};
    Stereo signals[BLOCK] = {0};
    if (mixer->playlist) {
        mixer->key = playlist_read(mixer->playlist, mixer->frame, music, count);
    }
    if (mixer->frame % FRAMES_PER_SIXTEENTH == 0) {
        notes_play(&mixer->notes, &mixer->summary, mixer->frame, mixer->key);
        mixer->summary = (EventSummary){0};
    }
    if (notes_render(&mixer->notes, mixer->frame, din, signals, count)) {
        mixer->hall_until = mixer->frame + HALL_TAIL;
    }

    bool urgent = mixer->frame < mixer->notes.urgent_until;
    for (int i = 0; i < count; i++) {
        mixer->gains.music = ease(mixer->gains.music, mixer->wanted.music, QUICKLY);
        mixer->gains.effects = ease(mixer->gains.effects, mixer->wanted.effects, QUICKLY);
        mixer->duck = ease(mixer->duck, urgent ? 1 : 0, urgent ? QUICKLY : SLOWLY);
        float effects = mixer->gains.effects;
        float din_gain = 1 - DIN_DUCK * mixer->duck;
        float music_gain =
            MUSIC_LEVEL * mixer->gains.music * (1 - MUSIC_DUCK * mixer->duck * effects);
        Stereo dry = {din[i].left * din_gain + signals[i].left,
                      din[i].right * din_gain + signals[i].right};
        Stereo hall =
            mixer->frame < mixer->hall_until ? reverb_step(mixer->reverb, dry) : (Stereo){0, 0};
        out[i] = limit(mixer, (Stereo){music[i].left * music_gain +
                                           (dry.left + hall.left * HALL_LEVEL) * effects,
                                       music[i].right * music_gain +
                                           (dry.right + hall.right * HALL_LEVEL) * effects});
    }
    mixer->frame += count;
}

void mixer_render(Mixer *mixer, Stereo *out, int count) {
    for (int done = 0; done < count;) {
        int block = min_i32(count - done, BLOCK - (int)(mixer->frame % BLOCK));
        render_block(mixer, out + done, block);
        done += block;
    }
}
