/* As bytes: a version, the personality, the seed, the memory, then a note for each star. */
#include "ai/mind.h"

#include "predict/forecast.h"

enum {
    MIND_VERSION = 2, /* version 1 differs only in having fewer traits, which it counts */
    MAX_BEAT = INT32_MAX / TICKS_PER_BEAT + FOREVER,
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
    field(codec, &memory->rival, 0, MAX_FACTIONS);
    field(codec, &memory->staging, NO_STAR, star_count - 1);
    field(codec, &memory->staging_until, 0, MAX_BEAT);
    field(codec, &memory->best_share, 0, 1000);
    field(codec, &memory->restless_from, 0, MAX_BEAT);
    field(codec, &memory->hopeless_for, 0, FOREVER);
    field(codec, &memory->dare, NO_STAR, star_count - 1);
    field(codec, &memory->ruse, NO_STAR, star_count - 1);
    field(codec, &memory->next_trick, 0, MAX_BEAT);
}

static void note_fields(FieldCodec codec, Note *note) {
    field(codec, &note->owner, 0, MAX_FACTIONS);
    field(codec, &note->level, 0, MAX_LEVEL);
    field(codec, &note->garrison, 0, MAX_COUNT);
    field(codec, &note->changed_at, 0, MAX_BEAT);
    field(codec, &note->left_until, 0, MAX_BEAT);
    field(codec, &note->paid_until, 0, MAX_BEAT);
    field(codec, &note->shun_until, 0, MAX_BEAT);
    field(codec, &note->fed, 0, MAX_FED);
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
    if (reader_between(reader, 1, INT32_MAX) > MIND_VERSION) {
        return "an AI's state is from a newer version of Starbeat";
    }
    personality_read(&mind->personality, reader);
    mind->match_seed = reader_u64(reader);
    mind->star_count = star_count;
    memory_fields(codec, &mind->memory, star_count);
    for (int32_t star = 0; star < star_count; star++) {
        note_fields(codec, &mind->notes[star]);
    }
    return reader_done(reader) ? NULL : "an AI's state is damaged";
}
