/* An Ai as bytes: a version, the personality, the seed, the memory, then a note for each star. */
#include "ai/ai.h"
#include "ai/ai_private.h"

enum {
    STATE_VERSION = 2, /* which differs only in its traits */
    MAX_BEAT = INT32_MAX / TICKS_PER_BEAT + FOREVER,
    MAX_COUNT = 2 * TROOP_LIMIT + MAX_STARS * MAX_LEVEL * MAX_SWARM,
};

/* Writes if it has bytes and reads if not, so that one list of fields serves both ways. */
typedef struct Codec {
    Bytes *bytes;
    Reader *reader;
} Codec;

static void field(Codec codec, int32_t *value, int32_t low, int32_t high) {
    if (codec.bytes) {
        bytes_put_i32(codec.bytes, *value);
    } else {
        *value = reader_between(codec.reader, low, high);
    }
}

static void memory_fields(Codec codec, Memory *memory, int32_t star_count) {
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

static void note_fields(Codec codec, Note *note) {
    field(codec, &note->owner, 0, MAX_FACTIONS);
    field(codec, &note->level, 0, MAX_LEVEL);
    field(codec, &note->garrison, 0, MAX_COUNT);
    field(codec, &note->changed_at, 0, MAX_BEAT);
    field(codec, &note->left_until, 0, MAX_BEAT);
    field(codec, &note->paid_until, 0, MAX_BEAT);
    field(codec, &note->shun_until, 0, MAX_BEAT);
    field(codec, &note->fed, 0, MAX_FED);
}

uint8_t *ai_write(const Ai *ai, size_t *size) {
    Bytes bytes = {0};
    Codec codec = {.bytes = &bytes};
    bytes_put_i32(&bytes, personality_format(&ai->personality));
    personality_write(&ai->personality, &bytes);
    bytes_put_u64(&bytes, ai->match_seed);
    Memory memory = ai->memory;
    memory_fields(codec, &memory, ai->star_count);
    for (int32_t star = 0; star < ai->star_count; star++) {
        note_fields(codec, &ai->notes[star]);
    }
    *size = bytes.size;
    return bytes.data;
}

Ai *ai_read(const Sim *sim, int32_t faction, const uint8_t *bytes, size_t size,
            const char **fault) {
    Reader reader = reader_of(bytes, size);
    Codec codec = {.reader = &reader};
    *fault = "an AI's state is damaged";
    if (reader_between(&reader, 1, INT32_MAX) > STATE_VERSION) {
        *fault = "an AI's state is from a newer version of Starbeat";
        return NULL;
    }
    Personality personality;
    personality_read(&personality, &reader);
    uint64_t seed = reader_u64(&reader);
    if (reader.failed || faction < 1 || faction > MAX_FACTIONS) {
        return NULL;
    }
    Ai *ai = ai_create(&personality, sim, faction, seed);
    memory_fields(codec, &ai->memory, ai->star_count);
    for (int32_t star = 0; star < ai->star_count; star++) {
        note_fields(codec, &ai->notes[star]);
    }
    if (!reader_done(&reader)) {
        ai_destroy(ai);
        return NULL;
    }
    *fault = NULL;
    return ai;
}
