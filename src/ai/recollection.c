#include "ai/recollection.h"

#include <string.h>

enum {
    OPENING_BEATS = 12, /* how long a star stays open after its garrison leaves or is spent */
    DESPAIR_BEATS = 30,
    SPELL_BEATS = 24,
    MOST_OVERLOOKED = 60, /* percent */
    HOARD_BEATS = 20,     /* an army under this much production is too small to be restless */
    TASTE_PATIENCE = MAX_STARS,
};

/* A number from `low` to `high` that is the same for one `subject` throughout the match. */
static int32_t taste(uint64_t seed, int32_t subject, int32_t low, int32_t high) {
    return random_between(&(Random){hash_mix(seed, (uint64_t)subject)}, low, high);
}

bool recollection_despairs(Mind *mind, const Position *position, int32_t faction) {
    Memory *memory = &mind->memory;
    const Traits *traits = &mind->personality.traits;
    Totals totals[FACTION_SLOTS];
    position_totals(position, totals);
    int32_t ours = totals[faction].production;
    int32_t share = ours * 1000 /
                    max_i32(1, totals[1].production + totals[2].production + totals[3].production);
    if (share > memory->best_share || totals[faction].troops < STAR_COST + HOARD_BEATS * ours) {
        memory->restless_from = position->beat;
    }
    memory->best_share = max_i32(memory->best_share, share);
    memory->hopeless_for = stance_is_hopeless(position, faction)
                               ? min_i32(memory->hopeless_for + traits->pause, DESPAIR_BEATS)
                               : 0;
    return traits->resign && memory->hopeless_for >= DESPAIR_BEATS;
}

static int32_t patience_of(const Mind *mind, uint64_t seed) {
    return percent_of(mind->personality.traits.patience, taste(seed, TASTE_PATIENCE, 75, 125));
}

int32_t recollection_nerve(const Mind *mind, const Position *position, uint64_t seed) {
    int32_t patience = patience_of(mind, seed);
    return clamp_i32(position->beat - mind->memory.restless_from, 0, patience) * 100 /
           max_i32(patience, 1);
}

static int32_t state_of(const Holding *star) {
    return star->owner * (MAX_LEVEL + 1) + star->level;
}

static void keep_score(Memory *memory, const Note *note, const Holding *holding, int32_t me) {
    if (note->owner == holding->owner) {
        return;
    }
    if (note->owner == me) {
        memory->losses = min_i32(memory->losses + note->level, MOST_LOSSES);
    } else if (note->aimed && note->owner) {
        Dossier *record = &memory->records[note->owner];
        record->razed = min_i32(record->razed + note->level, LONGEST_RECORD);
    }
}

static void watch_star(Note *note, const Position *position, int32_t star) {
    int32_t level = position->stars[star].level, garrison = position->forces[star].count;
    if (level > note->level) {
        note->paid_until = position->beat + OPENING_BEATS;
    } else if (note->garrison - garrison > max_i32(STAR_COST / 3, garrison)) {
        note->left_until = position->beat + OPENING_BEATS;
    }
    note->owner = position->stars[star].owner;
    note->level = level;
    note->garrison = garrison;
}

/* Each star is out of mind for a spell now and then. */
static bool overlooks(uint64_t seed, int32_t star, int32_t beat, int32_t whim) {
    int32_t spell = (beat + taste(seed, star, 0, SPELL_BEATS - 1)) / SPELL_BEATS;
    return taste(hash_mix(seed, (uint64_t)spell), star, 0, 99) <
           min_i32(whim * whim / 7, MOST_OVERLOOKED);
}

void recollection_recall(Mind *mind, const Position *position, uint64_t seed, Stance *stance) {
    const Traits *traits = stance->traits;
    int32_t beat = position->beat;
    for (int32_t star = 0; star < position->chart->star_count; star++) {
        int32_t id = position->chart->stars[star].id;
        Note *note = &mind->notes[id];
        Intent *intent = &stance->intents[star];
        keep_score(&mind->memory, note, &position->stars[star], stance->me);
        watch_star(note, position, star);
        intent->mark =
            note->marked_for == state_of(&position->stars[star]) ? (uint8_t)note->mark : MARK_NONE;
        /* Two that miss nothing would cancel each other's claims for ever, so one gives way. */
        if (traits->wary && !position->stars[star].owner &&
            note->aimed > max_i32(patience_of(mind, seed) / 3, traits->foresight)) {
            intent->mark = MARK_SHUN;
        }
        intent->errand = mind->memory.errand == id && beat < mind->memory.errand_until;
        intent->aimed = note->aimed || (intent->aimed && !traits->wary);
        intent->aimed_for = (int16_t)note->aimed;
        intent->unseen = !intent->aimed && overlooks(seed, id, beat, traits->whim);
        intent->taste = (int16_t)taste(seed, id, 100 - traits->whim, 100 + traits->whim);
        intent->weight =
            (int16_t)max_i32(beat < note->left_until || note->aimed ? traits->pounce : 0,
                             beat < note->paid_until || note->aimed ? traits->punish : 0);
    }
    memcpy(stance->records, mind->memory.records, sizeof stance->records);
    stance->losses = mind->memory.losses;
}

/* Older attacks count for less and less. */
static void note_attack(Dossier *record, const Deal *deal, int32_t star) {
    const Position *position = deal->position;
    int32_t help = 0, beats = deal->stance->traits->pause;
    for (int32_t i = position->chart->star_count; i < position->force_count; i++) {
        const Force *fleet = &position->forces[i];
        help +=
            fleet->goal == star && fleet->owner == position->stars[star].owner ? fleet->count : 0;
    }
    record->pressed += beats;
    record->answered =
        min_i32(record->answered + (help >= SMALLEST_SWARM ? beats : 0), record->pressed);
    if (record->pressed > LONGEST_RECORD) {
        *record =
            (Dossier){record->pressed * 3 / 4, record->answered * 3 / 4, record->razed * 3 / 4};
    }
}

void recollection_keep(Mind *mind, const Deal *deal) {
    const Position *position = deal->position;
    for (int32_t star = 0; star < position->chart->core_count; star++) {
        Note *note = &mind->notes[position->chart->stars[star].id];
        note->aimed = deal->aimed[star]
                          ? min_i32(note->aimed + deal->stance->traits->pause, LONGEST_RECORD)
                          : 0;
        if (deal->aimed[star] && hand_is_enemy(deal, position->stars[star].owner)) {
            note_attack(&mind->memory.records[position->stars[star].owner], deal, star);
        }
        note->mark = deal->stance->intents[star].mark;
        note->marked_for = state_of(&position->stars[star]);
    }
}
