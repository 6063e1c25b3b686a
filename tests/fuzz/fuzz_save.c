#include <unistd.h>

#include "fuzz.h"
#include "replay/chunk_file.h"
#include "replay/save.h"

static bool is_large(const uint8_t *save, size_t size) {
    Error error;
    Reader reader = reader_of(save, size);
    reader_take(&reader, CHUNK_PREAMBLE_SIZE + 1);
    Reader inside = reader_block(&reader);
    Replay *replay = replay_parse(inside.data, inside.left, "fuzz", &error);
    bool large = replay && !fuzz_is_small(replay->map, replay->info.swarm);
    replay_destroy(replay);
    return large;
}

/* Whatever loads must play on through the players' turn, and then save and load again. */
static void play_on(Match *match, const char *path) {
    for (int tick = 0; tick <= TICKS_PER_BEAT; tick++) {
        match_tick(match);
    }
    assert(sim_books_balance(match_sim(match)));
    Error error;
    Match *again =
        save_write(match, SAVE_DELIBERATE, path, &error) ? save_load(path, 1, &error) : NULL;
    assert(again && sim_hash(match_sim(again)) == sim_hash(match_sim(match)));
    match_destroy(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    uint8_t *sealed = memcpy(malloc(size + 1), data, size);
    fuzz_reseal(sealed, size);
    char path[] = "/tmp/fuzz-save-XXXXXX";
    int file = mkstemp(path);
    bool written = write(file, sealed, size) == (ssize_t)size;
    assert(written);
    close(file);
    Match *match = is_large(sealed, size) ? NULL : save_load(path, 1, &error);
    if (match) {
        play_on(match, path);
    }
    match_destroy(match);
    unlink(path);
    free(sealed);
    return 0;
}
