#include <math.h>

#include "audio/mixer.h"
#include "audio/sounds.h"
#include "audio/synth/phrases.h"
#include "base/memory.h"
#include "support/check.h"

enum { LENGTH = 2 * FRAMES_PER_BAR, SIXTEENTHS = LENGTH / FRAMES_PER_SIXTEENTH };

static Stereo sound[LENGTH];
static Star star = {.owner = 1, .level = 1};
static const Listener PLAYER = {.faction = 1, .half_width = 1000};

static void hear(EventSummary *summary, Event event, int32_t swarm, Listener listener) {
    Sim sim = {.swarm = swarm,
               .cost = STAR_COST * swarm,
               .stars = &star,
               .star_count = 1,
               .events = &event,
               .event_count = 1};
    sim.factions[1].present = true;
    event_summary_add(summary, &sim, listener);
}

/* Fills `sound` with one event, heard after `early` frames and mixed `block` frames at a time. */
static void render_event(Event event, Listener listener, int early, int block) {
    Mixer *mixer = mixer_create(NULL, 1, 1);
    EventSummary summary = {0};
    hear(&summary, event, 1, listener);
    mixer_render(mixer, sound, early);
    *mixer_summary(mixer) = summary;
    for (int at = early; at < LENGTH; at += block) {
        mixer_render(mixer, sound + at, min_i32(block, LENGTH - at));
    }
    mixer_destroy(mixer);
}

static const Event EVENTS[] = {
    {.kind = EVENT_CLASH, .count = 2, .factions = 6},
    {.kind = EVENT_SPEND, .count = 1, .faction = 1},
    {.kind = EVENT_HIT, .count = 1, .faction = 2, .victim = 1},
    {.kind = EVENT_HIT, .count = 1, .faction = 1, .victim = 2},
    {.kind = EVENT_BUILD, .faction = 1},
    {.kind = EVENT_UPGRADE, .count = 2, .faction = 1},
    {.kind = EVENT_DESTROY, .count = 1, .faction = 1, .victim = 3},
    {.kind = EVENT_DESTROY, .count = 1, .faction = 3, .victim = 1},
    {.kind = EVENT_SEND, .count = 9, .faction = 1},
    {.kind = EVENT_OUT, .faction = 2},
    {.kind = EVENT_END, .faction = 1},
    {.kind = EVENT_END, .faction = 2},
    {.kind = EVENT_END, .faction = 0},
};

static void each_event_has_its_own_sound_from_an_exact_sixteenth(void **state) {
    (void)state;
    Random random = {1};
    float levels[COUNT_OF(EVENTS)];
    for (int i = 0; i < COUNT_OF(EVENTS); i++) {
        int early = i ? random_below(&random, FRAMES_PER_BEAT) : FRAMES_PER_SIXTEENTH;
        render_event(EVENTS[i], PLAYER, early, random_between(&random, 1, 3000));
        int start = sound_start(sound, LENGTH);
        assert_int_equal(start, frame_round_up(early, FRAMES_PER_SIXTEENTH));
        levels[i] = sound_level(sound + start, FRAMES_PER_BEAT).left;
        assert_true(levels[i] > 0.003f);
        for (int other = 0; other < i; other++) {
            assert_true(fabsf(levels[i] / levels[other] - 1) > 1e-4f);
        }
    }
}

static void each_cue_sounds_and_the_metronome_waits_for_a_beat(void **state) {
    (void)state;
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        Mixer *mixer = mixer_create(NULL, 1, 1);
        EventSummary summary = {0};
        summary.cues[cue].gain = 1;
        mixer_render(mixer, sound, 1);
        for (int i = 0; i < 4; i++) {
            *mixer_summary(mixer) = summary;
            mixer_render(mixer, sound + 1 + i * FRAMES_PER_SIXTEENTH, FRAMES_PER_SIXTEENTH);
        }
        assert_int_equal(sound_start(sound, LENGTH),
                         cue == CUE_METRONOME ? FRAMES_PER_BEAT : FRAMES_PER_SIXTEENTH);
        mixer_destroy(mixer);
    }
}

static void notes_come_from_where_things_happen(void **state) {
    (void)state;
    for (int i = 0; i < 9; i++) {
        for (int side = -1; side <= 1; side += 2) {
            Event event = EVENTS[i];
            event.at.x = 900 * side;
            render_event(event, PLAYER, 0, LENGTH);
            Stereo level = sound_level(sound, FRAMES_PER_SIXTEENTH);
            assert_true(side < 0 ? level.left > 2 * level.right : level.right > 2 * level.left);
        }
    }
}

static void each_faction_has_its_own_voice(void **state) {
    (void)state;
    double octave[FACTION_SLOTS];
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        Listener listener = {.faction = faction, .half_width = 1000};
        render_event((Event){.kind = EVENT_SEND, .faction = (uint8_t)faction}, listener, 0, LENGTH);
        double hertz = pitch_hertz(67);
        octave[faction] =
            sound_strength(sound, 3000, 2 * hertz) / sound_strength(sound, 3000, hertz);
    }
    assert_true(octave[3] > 2 * octave[1] && octave[1] > 2 * octave[2]);
}

static void every_phrase_keeps_to_the_key(void **state) {
    (void)state;
    static const unsigned SCALES[2] = {0xAB5, 0x5AD};
    for (int i = 0; i < 24 * MOMENT_COUNT; i++) {
        Key key = {i % 12, i / 12 % 2};
        Voices voices = {0};
        phrase_play_moment(&voices, i / 24, (Occasion){0, key, 2, {1, 0, (float)(i % 5) / 4}});
        for (const Voice *voice = voices.voices; voice->end > 0; voice++) {
            double hertz =
                atan2f(voice->turn_y[0], voice->turn_x[0]) * FRAMES_PER_SECOND / (2 * M_PI);
            long pitch = lround(69 + 12 * log2(hertz / 440));
            assert_true(SCALES[key.minor] >> (pitch - key.tonic) % 12 & 1);
            assert_int_equal(voice->start % FRAMES_PER_SIXTEENTH, 0);
        }
    }
}

/* Fills `sound` with `deaths` in every sixteenth, and the `extra` events on the seventeenth. */
static void render_battle(int32_t deaths, int32_t swarm, const Event *extra, int extra_count) {
    Mixer *mixer = mixer_create(NULL, 1, 1);
    for (int i = 0; i < SIXTEENTHS; i++) {
        EventSummary summary = {0};
        hear(&summary, (Event){.kind = EVENT_CLASH, .count = deaths, .factions = 14}, swarm,
             PLAYER);
        for (int e = 0; i == 16 && e < extra_count; e++) {
            hear(&summary, extra[e], swarm, PLAYER);
        }
        *mixer_summary(mixer) = summary;
        mixer_render(mixer, sound + i * FRAMES_PER_SIXTEENTH, FRAMES_PER_SIXTEENTH);
    }
    mixer_destroy(mixer);
}

static void a_skirmish_is_chimes_and_a_vast_battle_a_swell(void **state) {
    (void)state;
    render_battle(2, 1, NULL, 0);
    double skirmish = sound_strength(sound + FRAMES_PER_BAR, FRAMES_PER_SIXTEENTH, pitch_hertz(36));
    render_battle(25000, 1000, NULL, 0);
    double battle = sound_strength(sound + FRAMES_PER_BAR, FRAMES_PER_SIXTEENTH, pitch_hertz(36));
    assert_true(battle > 0.01 && battle > 100 * skirmish);
    render_battle(8000000, 1, NULL, 0);
    assert_true(sound_level(sound + FRAMES_PER_BAR, FRAMES_PER_BAR).left < 0.13f);
}

static void an_alert_is_heard_over_a_hundred_thousand_deaths_a_beat(void **state) {
    (void)state;
    const Stereo *after = sound + FRAMES_PER_BAR;
    double horn = 3 * pitch_hertz(67);
    render_battle(25000, 1000, NULL, 0);
    double without = sound_strength(after, 3000, horn);
    float din = sound_level(after, 3000).left;
    render_battle(25000, 1000, &EVENTS[2], 1);
    assert_true(sound_strength(after, 3000, horn) > 4 * without);
    assert_true(sound_level(after, 3000).left > 1.3f * din);
}

static void nothing_clips_even_if_everything_happens_at_once(void **state) {
    (void)state;
    render_battle(8000000, 1, EVENTS, COUNT_OF(EVENTS));
    for (int i = 0; i < LENGTH; i++) {
        assert_true(fabsf(sound[i].left) <= MIXER_CEILING &&
                    fabsf(sound[i].right) <= MIXER_CEILING);
    }
    assert_true(20 * log10f(MIXER_CEILING) < -1);
}

static void a_backdrop_is_quiet_and_has_no_finale(void **state) {
    (void)state;
    render_event(EVENTS[4], (Listener){0}, 0, LENGTH);
    float near = sound_level(sound, LENGTH).left;
    render_event(EVENTS[4], (Listener){.distant = true}, 0, LENGTH);
    assert_true(sound_level(sound, LENGTH).left < near / 2);
    render_event(EVENTS[10], (Listener){.distant = true}, 0, LENGTH);
    assert_int_equal(sound_start(sound, LENGTH), LENGTH);
}

static void keys_are_read_and_tuned_as_a_musician_would(void **state) {
    (void)state;
    static const struct {
        const char *text;
        Key key;
    } cases[] = {
        {"G", {7, false}}, {"f# major", {6, false}}, {"Bbm", {10, true}}, {"Cb minor", {11, true}}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Key key;
        assert_true(key_parse(cases[i].text, &key));
        assert_int_equal(key.tonic, cases[i].key.tonic);
        assert_int_equal(key.minor, cases[i].key.minor);
    }
    assert_float_equal(pitch_hertz(69), 440, 1e-3);
    assert_float_equal(pitch_hertz(60), 261.626, 1e-3);
}

static float gain_of(Moment moment, int faction, Event event) {
    EventSummary summary = {0};
    hear(&summary, event, 1, PLAYER);
    return summary.marks[moment][faction].gain;
}

static void rivals_and_far_places_are_quieter_but_heard(void **state) {
    (void)state;
    float own = gain_of(MOMENT_BUILD, 1, (Event){.kind = EVENT_BUILD, .faction = 1});
    float rival = gain_of(MOMENT_BUILD, 2, (Event){.kind = EVENT_BUILD, .faction = 2});
    float afar =
        gain_of(MOMENT_BUILD, 1, (Event){.kind = EVENT_BUILD, .faction = 1, .at = {100000, 0}});
    assert_true(rival > own / 4 && rival < own * 3 / 4);
    assert_true(afar > own / 4 && afar < own * 3 / 4);
}

static void only_a_hit_on_the_listener_raises_the_alert(void **state) {
    (void)state;
    for (uint8_t victim = 1; victim <= 2; victim++) {
        Event hit = {.kind = EVENT_HIT, .count = 1, .faction = 3, .victim = victim};
        assert_int_equal(gain_of(MOMENT_ALERT, 0, hit) > 0, victim == 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_event_has_its_own_sound_from_an_exact_sixteenth),
        cmocka_unit_test(each_cue_sounds_and_the_metronome_waits_for_a_beat),
        cmocka_unit_test(notes_come_from_where_things_happen),
        cmocka_unit_test(each_faction_has_its_own_voice),
        cmocka_unit_test(every_phrase_keeps_to_the_key),
        cmocka_unit_test(a_skirmish_is_chimes_and_a_vast_battle_a_swell),
        cmocka_unit_test(an_alert_is_heard_over_a_hundred_thousand_deaths_a_beat),
        cmocka_unit_test(nothing_clips_even_if_everything_happens_at_once),
        cmocka_unit_test(a_backdrop_is_quiet_and_has_no_finale),
        cmocka_unit_test(keys_are_read_and_tuned_as_a_musician_would),
        cmocka_unit_test(rivals_and_far_places_are_quieter_but_heard),
        cmocka_unit_test(only_a_hit_on_the_listener_raises_the_alert),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
