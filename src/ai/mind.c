/* As bytes: a version, the personality, the seed, the memory, then a note for each star. */
#include "ai/mind.h"

#include "ai/stance.h"

enum {
    MIND_VERSION = 3,
    LONGEST_SPELL = 1000, /* beats */
    MAX_BEAT = INT32_MAX / TICKS_PER_BEAT + LONGEST_SPELL,
    MAX_COUNT = 2 * TROOP_LIMIT + MAX_STARS * MAX_LEVEL * MAX_SWARM,
};

/* Writes if it has bytes and reads if not, so that one list of fields serves both ways. */
typedef struct FieldCodec {
    Bytes *bytes;
    Reader *reader;
} FieldCodec;

static void field(FieldCodec codec, int32_t *value, int32_t low, int32_t high) {
    if (codec.bytes) {
        bytes_put_i32(codec.bytes, *value);
    } else {
        *value = reader_between(codec.reader, low, high);
    }
}

static void memory_fields(FieldCodec codec, Memory *memory, int32_t star_count) {
    field(codec, &memory->next_turn, 0, MAX_BEAT);
    field(codec, &memory->best_share, 0, 1000);
    field(codec, &memory->restless_from, 0, MAX_BEAT);
    field(codec, &memory->hopeless_for, 0, LONGEST_SPELL);
    field(codec, &memory->errand, NO_STAR, star_count - 1);
    field(codec, &memory->errand_until, 0, MAX_BEAT);
    field(codec, &memory->next_trick, 0, MAX_BEAT);
    field(codec, &memory->losses, 0, MOST_LOSSES);
    for (Dossier *record = memory->records + 1; record <= memory->records + MAX_FACTIONS;
         record++) {
        field(codec, &record->pressed, 0, LONGEST_RECORD);
        field(codec, &record->answered, 0, LONGEST_RECORD);
        field(codec, &record->razed, 0, LONGEST_RECORD);
    }
}

static void note_fields(FieldCodec codec, Note *note) {
    field(codec, &note->level, 0, MAX_LEVEL);
    field(codec, &note->garrison, 0, MAX_COUNT);
    field(codec, &note->left_until, 0, MAX_BEAT);
    field(codec, &note->paid_until, 0, MAX_BEAT);
    field(codec, &note->owner, 0, MAX_FACTIONS);
    field(codec, &note->aimed, 0, LONGEST_RECORD);
    field(codec, &note->mark, 0, MARK_COUNT - 1);
    field(codec, &note->marked_for, 0, FACTION_SLOTS * (MAX_LEVEL + 1));
}

static void skip_fields(Reader *reader, int count) {
    for (int i = 0; i < count; i++) {
        reader_i32(reader);
    }
}

/* Versions 1 and 2 also held plans, of which nothing carries over. */
static void read_earlier(Mind *mind, Reader *reader) {
    FieldCodec codec = {.reader = reader};
    Memory *memory = &mind->memory;
    field(codec, &memory->next_turn, 0, MAX_BEAT);
    skip_fields(reader, 3);
    field(codec, &memory->best_share, 0, 1000);
    field(codec, &memory->restless_from, 0, MAX_BEAT);
    field(codec, &memory->hopeless_for, 0, LONGEST_SPELL);
    skip_fields(reader, 2);
    field(codec, &memory->next_trick, 0, MAX_BEAT);
    memory->errand = NO_STAR;
    for (Note *note = mind->notes; note < mind->notes + mind->star_count; note++) {
        skip_fields(reader, 1);
        field(codec, &note->level, 0, MAX_LEVEL);
        field(codec, &note->garrison, 0, MAX_COUNT);
        skip_fields(reader, 1);
        field(codec, &note->left_until, 0, MAX_BEAT);
        field(codec, &note->paid_until, 0, MAX_BEAT);
        skip_fields(reader, 2);
    }
}

void mind_write(const Mind *mind, Bytes *bytes) {
    FieldCodec codec = {.bytes = bytes};
    bytes_put_i32(bytes, MIND_VERSION);
    personality_write(&mind->personality, bytes);
    bytes_put_u64(bytes, mind->match_seed);
    Memory memory = mind->memory;
    memory_fields(codec, &memory, mind->star_count);
    for (int32_t star = 0; star < mind->star_count; star++) {
        Note note = mind->notes[star];
        note_fields(codec, &note);
    }
}

const char *mind_read(Mind *mind, int32_t star_count, Reader *reader) {
    FieldCodec codec = {.reader = reader};
    int32_t version = reader_between(reader, 1, INT32_MAX);
    if (version > MIND_VERSION) {
        return "an AI's state is from a newer version of Starbeat";
    }
    personality_read(&mind->personality, reader);
    mind->match_seed = reader_u64(reader);
    mind->star_count = star_count;
    if (version < MIND_VERSION) {
        read_earlier(mind, reader);
    } else {
        memory_fields(codec, &mind->memory, star_count);
        for (int32_t star = 0; star < star_count; star++) {
            note_fields(codec, &mind->notes[star]);
        }
    }
    return reader_done(reader) ? NULL : "an AI's state is damaged";
}
