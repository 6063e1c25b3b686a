#include "audio/synth/notes.h"

#include <math.h>

enum {
    MOMENTS_AT_ONCE = 3,
    MELODY_REACH = 3, /* steps either side of a faction's home note */
    TIRELESS = 12,    /* chimes that may come in a row before they settle into a rhythm */
};

/* A long fight plays two bars of this rhythm, at these strengths, and not every sixteenth. */
static const char RHYTHM[] = "90057060900570409005706080607045";

/* The middle of each faction's range, in steps of the scale. */
static const int HOME_STEP[FACTION_SLOTS] = {5, 8, 4, 5};

/* The heat at which the swell begins, and the doublings from there to its full strength. */
static const float SWELL_HEAT = 5;
static const float SWELL_DOUBLINGS = 4;

static float chance(Notes *notes) {
    return (float)random_below(&notes->random, 1 << 20) / (1 << 20);
}

/* A zone, picked in proportion to its share of the fighting. */
static const Zone *pick_zone(Notes *notes, const EventSummary *summary, float weight) {
    const Zone *picked = summary->zones;
    float left = chance(notes) * weight;
    for (int i = 0; i < SUMMARY_ZONES && left >= 0; i++) {
        picked = summary->zones[i].weight > 0 ? &summary->zones[i] : picked;
        left -= summary->zones[i].weight;
    }
    return picked;
}

static int pick_faction(Notes *notes, unsigned factions) {
    int faction = 0;
    int seen = 0;
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        if (factions >> f & 1 && random_below(&notes->random, ++seen) == 0) {
            faction = f;
        }
    }
    return faction;
}

static void chime(Notes *notes, const Zone *zone, int64_t frame, Key key, float gain) {
    static const int MOVES[] = {-2, -1, -1, 1, 1, 2};
    int faction = pick_faction(notes, zone->factions);
    int *step = &notes->melody[faction];
    int move = MOVES[random_below(&notes->random, 6)];
    *step += *step + move > MELODY_REACH || *step + move < -MELODY_REACH ? -move : move;
    voices_play(&notes->din, (Tone){.start = frame,
                                    .timbre = (Timbre)faction,
                                    .pitch = key_step(key, HOME_STEP[faction] + *step),
                                    .gain = gain * zone->gain / zone->weight,
                                    .pan = zone->pan / zone->weight,
                                    .ring = 1.3f});
}

static void play_battle(Notes *notes, const EventSummary *summary, int64_t frame, Key key) {
    Zone all = {0};
    for (int i = 0; i < SUMMARY_ZONES; i++) {
        all.weight += summary->zones[i].weight;
        all.pan += summary->zones[i].pan;
        all.gain += summary->zones[i].gain;
    }
    /* The cap lets the swell die away within seconds of even the largest clash. */
    float hottest = 2 * SWELL_HEAT * exp2f(SWELL_DOUBLINGS);
    float share = 0.2f * (all.weight > hottest ? hottest / all.weight : 1);
    notes->heat = notes->heat * 0.8f + all.weight * share + 1e-6f;
    notes->heat_pan = notes->heat_pan * 0.8f + all.pan * share;
    notes->heat_gain = notes->heat_gain * 0.8f + all.gain * share;
    float strength = fminf(fmaxf(log2f(notes->heat / SWELL_HEAT) / SWELL_DOUBLINGS, 0), 1);
    battle_chord_steer(&notes->swell, key, strength * notes->heat_gain / notes->heat,
                       0.7f * notes->heat_pan / notes->heat);

    notes->busy = clamp_i32(notes->busy + (all.weight > 0 ? 1 : -2), 0, 2 * TIRELESS);
    float accent = (float)(RHYTHM[frame / FRAMES_PER_SIXTEENTH % 32] - '0') / 9;
    if (notes->busy <= TIRELESS) {
        accent = 0.6f + 0.4f * accent;
    } else if (strength == 0 && accent < 0.7f) {
        accent = 0; /* a trickle that may last for minutes keeps only the strong places */
    }
    if (all.weight > 0 && accent > 0) {
        float gain = accent * fminf(0.07f + 0.012f * log2f(1 + all.weight), 0.11f);
        chime(notes, pick_zone(notes, summary, all.weight), frame, key, gain);
        if (strength > 0.3f && accent > 0.8f) {
            chime(notes, pick_zone(notes, summary, all.weight), frame, key, 0.7f * gain);
        }
    }
}

/* Phrases that fall together share the loudness of about one. */
static void play_moments(Notes *notes, const EventSummary *summary, int64_t frame, Key key) {
    int played = 0;
    for (int moment = 0; moment < MOMENT_COUNT; moment++) {
        float together = 0;
        for (int faction = 0; faction < FACTION_SLOTS; faction++) {
            together += summary->marks[moment][faction].gain;
        }
        float share = 1 / (fmaxf(together, 1) * (1 + 0.4f * (float)played));
        for (int faction = 0; faction < FACTION_SLOTS; faction++) {
            Occasion occasion = {frame, key, faction, summary->marks[moment][faction]};
            int64_t *rest_until = &notes->rest_until[moment][faction];
            bool spare = played < MOMENTS_AT_ONCE || faction == summary->faction;
            if (occasion.mark.gain == 0 || frame < *rest_until || !spare) {
                continue;
            }
            occasion.mark.gain *= share;
            played++;
            Voices *voices = moment >= MOMENT_HIT ? &notes->din : &notes->signals;
            int64_t rest = phrase_play_moment(voices, moment, occasion);
            *rest_until = frame + rest * FRAMES_PER_SIXTEENTH;
            int64_t until = frame + (moment < MOMENT_ALERT ? 12 : 2) * FRAMES_PER_BEAT;
            if (moment <= MOMENT_LOSS && until > notes->urgent_until) {
                notes->urgent_until = until;
            }
        }
    }
}

/* It waits for the match's next beat, unless that is mixed already. */
static void play_terrain(Notes *notes, const TerrainSummary *terrain, int64_t frame, Key key) {
    int beat = max_i32(FRAMES_PER_BEAT / max_i32(terrain->speed, 1), FRAMES_PER_SIXTEENTH);
    int64_t due = frame_round_up(terrain->heard > 0 ? terrain->heard : frame, beat);
    float together = 0;
    for (int sound = 0; sound < TERRAIN_SOUND_COUNT; sound++) {
        together += terrain->marks[sound].gain;
    }
    for (int sound = 0; sound < TERRAIN_SOUND_COUNT; sound++) {
        Occasion occasion = {due > frame ? due : frame, key, 0, terrain->marks[sound]};
        int64_t *rest_until = &notes->terrain_rest_until[sound];
        if (occasion.mark.gain > 0 && due >= *rest_until) {
            occasion.mark.gain /= sqrtf(fmaxf(together, 1));
            *rest_until = due + (int64_t)phrase_play_terrain(&notes->terrain, sound, occasion) *
                                    FRAMES_PER_SIXTEENTH;
        }
    }
}

void notes_play(Notes *notes, const EventSummary *summary, int64_t frame, Key key) {
    notes->faction = summary->faction ? summary->faction : notes->faction;
    play_battle(notes, summary, frame, key);
    play_moments(notes, summary, frame, key);
    play_terrain(notes, &summary->terrain, frame, key);
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        bool due = cue != CUE_METRONOME || frame % FRAMES_PER_BEAT == 0;
        if (summary->cues[cue].gain > 0 && due) {
            Occasion occasion = {frame, key, notes->faction, summary->cues[cue]};
            phrase_play_cue(&notes->signals, cue, occasion);
        }
    }
}

bool notes_render(Notes *notes, int64_t frame, Stereo *din, Stereo *signals, int count) {
    bool chimes = voices_render(&notes->din, frame, din, count);
    bool chord = battle_chord_render(&notes->swell, din, count);
    bool terrain = voices_render(&notes->terrain, frame, din, count);
    return voices_render(&notes->signals, frame, signals, count) || chimes || chord || terrain;
}
