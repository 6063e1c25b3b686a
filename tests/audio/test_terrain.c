/* The terrain's voices, through the real mixer, from timetables alone. */
#include <math.h>
#include <string.h>

#include "audio/mixer.h"
#include "audio/sounds.h"
#include "audio/synth/notes.h"
#include "base/memory.h"
#include "support/check.h"

enum { BEATS = 20, LENGTH = BEATS * FRAMES_PER_BEAT };

static Stereo sound[LENGTH];
static Star stars[1];
static const Listener VIEW = {.half_width = 1000 * UNIT};
static const Nova NOVA = {.radius = 100 * UNIT, .every = 16, .kills = 100};
static const Wall GATE = {.open = 6, .shut = 4};
static const Event WARP = {.kind = EVENT_WARP, .count = 1};

static Sim sky(Terrain terrain, Star star) {
    stars[0] = star;
    return (Sim){.swarm = 1, .stars = stars, .star_count = 1, .terrain = terrain};
}

/* Fills `sound` as a recording does. Troops come out of a wormhole from `warp_tick` on. */
static void render(Sim sim, Listener listener, int32_t warp_tick) {
    Mixer *mixer = mixer_create(NULL, 1, 1);
    sim.events = &WARP;
    EventSummary summary = {0};
    for (int at = 0; at < LENGTH; at += FRAMES_PER_SIXTEENTH) {
        *mixer_summary(mixer) = summary;
        mixer_render(mixer, sound + at, FRAMES_PER_SIXTEENTH);
        summary = (EventSummary){0};
        for (int i = 0; i < TICKS_PER_SIXTEENTH * max_i32(listener.speed, 1); i++) {
            sim.event_count = ++sim.tick >= warp_tick;
            event_summary_add(&summary, &sim, listener);
        }
    }
    mixer_destroy(mixer);
}

static float level(int beat) {
    return sound_level(sound + beat * FRAMES_PER_BEAT, FRAMES_PER_BEAT).left;
}

/* The strongest pitch of a sixteenth. */
static int pitch_at(int sixteenth) {
    int best = 0;
    double strongest = 0;
    for (int pitch = 28; pitch < 100; pitch++) {
        double strength = sound_strength(sound + sixteenth * FRAMES_PER_SIXTEENTH,
                                         FRAMES_PER_SIXTEENTH, pitch_hertz(pitch));
        if (strength > strongest) {
            strongest = strength;
            best = pitch;
        }
    }
    return best;
}

static void starts_on_beat(int beat) {
    assert_int_equal(sound_start(sound, LENGTH), beat * FRAMES_PER_BEAT);
}

static void a_nova_swells_for_four_beats_and_fires(void **state) {
    (void)state;
    render(sky((Terrain){.novas = &NOVA, .nova_count = 1}, (Star){0}), VIEW, INT32_MAX);
    starts_on_beat(12);
    for (int beat = 13; beat <= 16; beat++) {
        assert_true(level(beat) > 1.2f * level(beat - 1));
        assert_true(beat == 16 || pitch_at(4 * beat + 1) > pitch_at(4 * beat - 3));
    }
    assert_true(level(19) < level(16) / 4);
}

static void a_gate_falls_as_it_shuts_and_rises_as_it_opens(void **state) {
    (void)state;
    render(sky((Terrain){.walls = &GATE, .wall_count = 1}, (Star){0}), VIEW, INT32_MAX);
    starts_on_beat(6);
    assert_true(pitch_at(4 * 6 + 2) < pitch_at(4 * 6));
    assert_true(pitch_at(4 * 10 + 2) > pitch_at(4 * 10));
    assert_true(level(9) < level(10) / 10);
}

static void a_wall_and_a_wormhole_sound_on_the_beat_from_their_places(void **state) {
    (void)state;
    Wall wall = {.ends = {{-900 * UNIT, 0}, {-700 * UNIT, 0}}};
    render(sky((Terrain){.walls = &wall, .wall_count = 1}, (Star){0}), VIEW, INT32_MAX);
    starts_on_beat(4);
    Stereo sides = sound_level(sound, LENGTH);
    assert_true(sides.left > 1.5f * sides.right);
    render(sky((Terrain){0}, (Star){0}), VIEW, 2 * TICKS_PER_BEAT + 7);
    starts_on_beat(3);
}

static void an_orbit_sings_higher_as_it_climbs(void **state) {
    (void)state;
    Star moon = {.home = {100 * UNIT, 0}, .orbit.beats = 96};
    render(sky((Terrain){0}, moon), VIEW, INT32_MAX);
    starts_on_beat(4);
    assert_true(pitch_at(4 * 16) > pitch_at(4 * 4));
    moon.orbit.beats = -96;
    render(sky((Terrain){0}, moon), VIEW, INT32_MAX);
    assert_true(pitch_at(4 * 16) < pitch_at(4 * 4));
}

static void a_crown_rings_higher_and_faster_near_the_goal(void **state) {
    (void)state;
    Sim sim = sky((Terrain){.points = 200}, (Star){.crown = true});
    render(sim, VIEW, INT32_MAX);
    starts_on_beat(BEATS);
    stars[0].owner = 2;
    render(sim, VIEW, INT32_MAX);
    starts_on_beat(4);
    int first = pitch_at(4 * 4);
    sim.factions[2].points = 190;
    render(sim, VIEW, INT32_MAX);
    starts_on_beat(1);
    assert_int_equal(pitch_at(4), first + 12);
}

static void every_sound_keeps_to_every_key(void **state) {
    (void)state;
    static const unsigned PENTATONIC[2] = {0x295, 0x4A9};
    for (int i = 0; i < 24 * TERRAIN_SOUND_COUNT * 8; i++) {
        Key key = {i % 12, i / 12 % 2};
        Voices voices = {0};
        phrase_play_terrain(&voices, i / 24 / 8,
                            (Occasion){0, key, 0, {1, 0, (float)(i / 24 % 8) / 7}});
        assert_true(voices.voices[0].end > 0);
        for (const Voice *voice = voices.voices; voice->end > 0; voice++) {
            double hertz =
                atan2f(voice->turn_y[0], voice->turn_x[0]) * FRAMES_PER_SECOND / (2 * M_PI);
            long pitch = lround(69 + 12 * log2(hertz / 440));
            assert_true(PENTATONIC[key.minor] >> (pitch - key.tonic) % 12 & 1);
        }
    }
}

/* Where a gate's note starts if its beat is the eighth and the mixer is that many sixteenths on. */
static int64_t live_start(int ahead) {
    static Notes notes;
    memset(&notes, 0, sizeof notes);
    EventSummary summary = {
        .terrain = {.marks[TERRAIN_OPEN].gain = 1,
                    .heard = 7 * FRAMES_PER_BEAT + TERRAIN_FORESIGHT_TICK * FRAMES_PER_TICK}};
    notes_play(&notes, &summary, 7 * FRAMES_PER_BEAT + ahead * FRAMES_PER_SIXTEENTH, (Key){0});
    return notes.terrain.voices[0].start;
}

static void it_keeps_the_beat_live_and_at_speed(void **state) {
    (void)state;
    for (int ahead = 1; ahead <= 6; ahead++) {
        assert_int_equal(live_start(ahead),
                         7 * FRAMES_PER_BEAT + max_i32(ahead, 4) * FRAMES_PER_SIXTEENTH);
    }
    for (int speed = 2; speed <= 8; speed *= 2) {
        Listener listener = VIEW;
        listener.speed = speed;
        render(sky((Terrain){.walls = &GATE, .wall_count = 1}, (Star){0}), listener, INT32_MAX);
        assert_int_equal(sound_start(sound, LENGTH), 6 * FRAMES_PER_BEAT / speed);
    }
}

static float peak(void) {
    float most = 0;
    for (int i = 0; i < LENGTH; i++) {
        most = fmaxf(most, fmaxf(fabsf(sound[i].left), fabsf(sound[i].right)));
    }
    return most;
}

static void the_fullest_sky_is_calm(void **state) {
    (void)state;
    static Nova novas[MAX_NOVAS];
    static Wall walls[MAX_WALLS];
    for (int i = 0; i < MAX_WALLS; i++) {
        walls[i] = i % 2 ? (Wall){.open = 4, .shut = 1, .shift = i} : (Wall){0};
    }
    for (int every = 1; every <= 16; every *= 4) {
        for (int i = 0; i < MAX_NOVAS; i++) {
            novas[i] = (Nova){.every = every, .shift = i, .kills = 100};
        }
        Terrain terrain = {walls, NULL, novas, MAX_WALLS, 0, MAX_NOVAS, 1};
        Star star = {.owner = 1, .crown = true, .orbit.beats = 8};
        render(sky(terrain, star), (Listener){.half_width = UNIT, .speed = every == 4 ? 8 : 1}, 0);
        assert_true(peak() > 0.05f && peak() < MIXER_CEILING / 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_nova_swells_for_four_beats_and_fires),
        cmocka_unit_test(a_gate_falls_as_it_shuts_and_rises_as_it_opens),
        cmocka_unit_test(a_wall_and_a_wormhole_sound_on_the_beat_from_their_places),
        cmocka_unit_test(an_orbit_sings_higher_as_it_climbs),
        cmocka_unit_test(a_crown_rings_higher_and_faster_near_the_goal),
        cmocka_unit_test(every_sound_keeps_to_every_key),
        cmocka_unit_test(it_keeps_the_beat_live_and_at_speed),
        cmocka_unit_test(the_fullest_sky_is_calm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
