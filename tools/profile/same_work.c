#include "same_work.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

typedef struct FactText {
    char text[64];
} FactText;

static FactText fact_text(const json_t *value) {
    FactText fact = {"unknown"};
    if (json_is_string(value)) {
        snprintf(fact.text, sizeof fact.text, "%s", json_string_value(value));
    } else if (json_is_number(value)) {
        snprintf(fact.text, sizeof fact.text, "%.15g", json_number_value(value));
    }
    saved_make_plain(fact.text);
    return fact;
}

static bool are_equal(const json_t *a, const json_t *b) {
    return json_is_number(a) && json_is_number(b) ? json_number_value(a) == json_number_value(b)
                                                  : a == b || json_equal(a, b);
}

/* Notes a key whose value differs between two objects, or that only one of them has. */
static void hold(TextStream *doubts, const json_t *old, const json_t *new, const char *key) {
    const json_t *was = json_object_get(old, key);
    const json_t *is = json_object_get(new, key);
    if (!are_equal(was, is)) {
        fprintf(doubts->out, "%s%s was %s and is %s", ftell(doubts->out) ? "; " : "", key,
                fact_text(was).text, fact_text(is).text);
    }
}

/* The same for a key that earlier releases did not save. */
static void hold_if_known(TextStream *doubts, const json_t *old, const json_t *new,
                          const char *key) {
    if (json_object_get(old, key) && json_object_get(new, key)) {
        hold(doubts, old, new, key);
    }
}

/* Earlier releases did not save what a case was given, so what came of it must agree. Builds
 * that ran in turns were given the same, and their AIs may play a match differently. */
static void hold_outcome(TextStream *doubts, const json_t *old, const json_t *new, bool in_turns) {
    if (in_turns && strcmp(json_string_value(json_object_get(old, "scene")), "match") == 0) {
        return;
    }
    if (!saved_is_staged(old)) {
        hold(doubts, old, new, "ticks");
        hold(doubts, old, new, "swarm");
        hold(doubts, old, new, "peak_troops");
        hold(doubts, old, new, "mean_troops");
    } else {
        hold(doubts, json_object_get(old, "work"), json_object_get(new, "work"), "moved");
    }
}

static void hold_entries(TextStream *doubts, const json_t *old, const json_t *new, bool in_turns) {
    static const char *const inputs[] = {"seed", "map", "beats", "replay", NULL};
    const json_t *was = json_object_get(old, "input");
    const json_t *is = json_object_get(new, "input");
    for (const char *const *key = inputs; was && is && *key; key++) {
        hold(doubts, was, is, *key);
    }
    if (!was || !is) {
        hold_outcome(doubts, old, new, in_turns);
    }
    /* In turns, a path that one build has gained or lost is a part of its speed. */
    if (in_turns) {
        return;
    }
    long length = ftell(doubts->out);
    hold_if_known(doubts, old, new, "simd");
    if (ftell(doubts->out) == length) {
        hold(doubts, old, new, "path");
    }
}

char *same_work_doubt(const Saved *old, const Timing *was, const Saved *new, const Timing *is) {
    bool in_turns = old->in_turns && new->in_turns;
    TextStream doubts;
    text_stream_begin(&doubts);
    for (size_t i = 0; !ftell(doubts.out) && i < json_array_size(is->entries); i++) {
        hold_entries(&doubts, json_array_get(was->entries, 0), json_array_get(is->entries, i),
                     in_turns);
    }
    for (size_t i = 1; !ftell(doubts.out) && i < json_array_size(was->entries); i++) {
        hold_entries(&doubts, json_array_get(was->entries, i), json_array_get(is->entries, 0),
                     in_turns);
    }
    hold(&doubts, old->report, new->report, "processor");
    hold_if_known(&doubts, old->report, new->report, "processor_model");
    char *text = text_stream_end(&doubts);
    if (!*text) {
        free(text);
        return NULL;
    }
    return text;
}
