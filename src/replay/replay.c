#include "replay/replay.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/map.h"
#include "match/order_bytes.h"
#include "platform/file.h"
#include "replay/replay_format.h"

enum {
    MOST_CHUNK_ORDERS = 2 * MAX_FACTIONS * MAX_ORDERS_PER_BEAT, /* it spans parts of two beats */
    LONGEST_ORDER = 40,
    BEAT_FIELDS_SIZE = 8,
    END_FIELDS_SIZE = 20,
};

/* Reads the rest of a chunk as orders from tick `first` to tick `last`: all of them, or none. */
static bool read_orders(OrderLog *log, Reader *reader, int32_t first, int32_t last) {
    int before = log->order_count;
    int32_t previous = first;
    while (reader->left && !reader->failed) {
        int32_t tick = first + reader_u8(reader);
        Order order = order_read(reader);
        reader->failed |=
            tick < previous || tick > last || log->order_count - before >= MOST_CHUNK_ORDERS;
        order_log_add_order(log, tick, &order);
        previous = tick;
    }
    if (reader->failed) {
        log->order_count = before;
    }
    return !reader->failed;
}

static bool read_beat(Replay *replay, Reader *chunk, bool with_orders) {
    int32_t end = log_hash_tick(log_hashes_by(replay->info.ticks));
    uint64_t hash = reader_u64(chunk);
    if (chunk->failed ||
        (with_orders && !read_orders(&replay->log, chunk, replay->info.ticks, end - 1))) {
        return false;
    }
    order_log_add_hash(&replay->log, hash);
    replay->info.ticks = end;
    return true;
}

static bool read_end(Replay *replay, Reader *chunk, bool with_orders) {
    ReplayInfo *info = &replay->info;
    int32_t next_hash = log_hash_tick(replay->log.hash_count);
    int32_t ticks = reader_between(chunk, info->ticks, next_hash - 1);
    Outcome outcome = (Outcome)reader_between(chunk, OUTCOME_PLAYING, OUTCOME_DRAW);
    bool won = outcome == OUTCOME_WIN;
    int32_t winner = reader_between(chunk, won, won ? MAX_FACTIONS : 0);
    replay->log.last_hash = reader_u64(chunk);
    if (chunk->failed || (with_orders && !read_orders(&replay->log, chunk, info->ticks, ticks))) {
        return false;
    }
    info->ticks = ticks;
    info->outcome = outcome;
    info->winner = winner;
    return true;
}

/* Whether a chunk that runs past the end of the file is the start of a sound one. If its size was
 * altered instead, its checksum follows one of its orders, or they stop making sense. */
static bool is_torn(const ChunkReader *chunks) {
    Reader rest = chunks->rest;
    uint8_t kind = reader_u8(&rest);
    uint32_t size = reader_u32(&rest);
    size_t present = rest.left;
    if ((kind != REPLAY_BEAT && kind != REPLAY_END) ||
        size > END_FIELDS_SIZE + MOST_CHUNK_ORDERS * LONGEST_ORDER) {
        return false;
    }
    reader_take(&rest, kind == REPLAY_BEAT ? BEAT_FIELDS_SIZE : END_FIELDS_SIZE);
    for (int orders = 0; !rest.failed && orders <= MOST_CHUNK_ORDERS; orders++) {
        Reader sum = rest;
        if (reader_u64(&sum) == chunk_sum_with_size(chunks, (uint32_t)(present - rest.left))) {
            return false;
        }
        reader_u8(&rest);
        order_read(&rest);
    }
    return rest.left < LONGEST_ORDER;
}

/* Reads beats until the end, or as far as they are sound. Returns the damage, or NULL. */
static const char *read_chunks(Replay *replay, ChunkReader *chunks, bool with_orders) {
    for (uint8_t kind = REPLAY_BEAT; kind == REPLAY_BEAT;) {
        if (!chunks->rest.left) {
            return NULL;
        }
        ChunkReader before = *chunks;
        Reader chunk;
        ChunkState state = chunk_next(chunks, &kind, &chunk);
        if (state == CHUNK_CUT) {
            replay->info.torn = is_torn(&before);
            return replay->info.torn ? NULL : "a size in it is wrong";
        }
        if (state == CHUNK_ALTERED) {
            return "it fails its checksum";
        }
        if (!(kind == REPLAY_BEAT && read_beat(replay, &chunk, with_orders)) &&
            !(kind == REPLAY_END && read_end(replay, &chunk, with_orders))) {
            return "it makes no sense";
        }
    }
    replay->info.whole = !chunks->rest.left;
    return replay->info.whole ? NULL : "other bytes follow its end";
}

static void read_body(Replay *replay, ChunkReader *chunks, const char *path, bool with_orders) {
    ReplayInfo *info = &replay->info;
    const char *damage = read_chunks(replay, chunks, with_orders);
    info->damaged = damage != NULL;
    replay->log.ticks = info->ticks;
    replay->log.ended = info->whole;
    if (damage) {
        error_set(&replay->flaw, path, 0,
                  "the replay is damaged from tick %d: %s; what comes before still plays",
                  info->ticks, damage);
    } else if (!info->whole) {
        error_set(&replay->flaw, path, 0, "the replay plays to tick %d (%s), where %s", info->ticks,
                  text_clock(info->ticks / TICKS_PER_SECOND).text,
                  info->torn ? "the file is cut short in the middle of a beat"
                             : "its recording was cut short");
    }
}

/* Reads the preamble and the head, and leaves the map's text in `map`. */
static bool read_head(ReplayInfo *info, ChunkReader *chunks, Reader bytes, Reader *map,
                      const char *path, Error *error) {
    if (!chunk_open_file(chunks, &REPLAY_FORMAT, bytes, path, error)) {
        return false;
    }
    uint8_t kind = 0;
    Reader head = reader_of(NULL, 0);
    ChunkState state = chunk_next(chunks, &kind, &head);
    info->seed = reader_u64(&head);
    info->swarm = reader_between(&head, 1, MAX_SWARM);
    info->players[0] = text_copy("");
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        info->players[f] = reader_text(&head);
    }
    info->tag = reader_text(&head);
    char *name = reader_text(&head);
    design_set_text(&info->map_name, name);
    free(name);
    *map = reader_block(&head);
    bool extra = head.left > 0 && chunk_file_version(bytes) > 1;
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        info->extra_troops[f] = extra ? reader_between(&head, 0, MOST_EXTRA_TROOPS) : 0;
    }
    return (kind == REPLAY_HEAD && reader_done(&head)) ||
           error_set(error, path, 0, "the replay is %s before tick 0, so none of it plays",
                     state == CHUNK_CUT ? "cut short" : "damaged");
}

static bool read_map(Replay *replay, Reader text, Error *error) {
    char *label = text_format("%s (its map)", replay->path);
    replay->map = map_parse_stored((const char *)text.data, text.left, label, error);
    free(label);
    if (!replay->map) {
        return false;
    }
    /* A map without a name goes by its file's, which only the head remembers. */
    design_set_text(&replay->map->name, replay->info.map_name);
    return true;
}

Replay *replay_parse(const void *bytes, size_t size, const char *path, Error *error) {
    Replay *replay = memory_new(1, sizeof *replay);
    replay->path = text_copy(path);
    ChunkReader chunks;
    Reader map;
    if (!read_head(&replay->info, &chunks, reader_of(bytes, size), &map, path, error) ||
        !read_map(replay, map, error)) {
        replay_destroy(replay);
        return NULL;
    }
    read_body(replay, &chunks, path, true);
    return replay;
}

Replay *replay_load(const char *path, Error *error) {
    size_t size = 0;
    char *bytes = file_read(path, REPLAY_SIZE_LIMIT, &size, error);
    Replay *replay = bytes ? replay_parse(bytes, size, path, error) : NULL;
    free(bytes);
    return replay;
}

void replay_destroy(Replay *replay) {
    if (!replay) {
        return;
    }
    replay_info_free(&replay->info);
    order_log_free(&replay->log);
    map_destroy(replay->map);
    free(replay->path);
    free(replay);
}

bool replay_parse_info(const void *bytes, size_t size, const char *path, ReplayInfo *info,
                       Error *error) {
    Replay replay = {0};
    ChunkReader chunks;
    Reader map;
    bool sound = read_head(&replay.info, &chunks, reader_of(bytes, size), &map, path, error);
    if (sound) {
        read_body(&replay, &chunks, path, false);
    } else {
        replay_info_free(&replay.info);
    }
    order_log_free(&replay.log);
    *info = replay.info;
    return sound;
}

bool replay_read_info(const char *path, ReplayInfo *info, Error *error) {
    *info = (ReplayInfo){0};
    size_t size = 0;
    char *bytes = file_read(path, REPLAY_SIZE_LIMIT, &size, error);
    bool sound = bytes && replay_parse_info(bytes, size, path, info, error);
    free(bytes);
    return sound;
}

void replay_info_free(ReplayInfo *info) {
    free(info->map_name);
    free(info->tag);
    for (int f = 0; f < FACTION_SLOTS; f++) {
        free(info->players[f]);
    }
    *info = (ReplayInfo){0};
}

MatchSetup replay_setup(const Replay *replay, int threads) {
    const ReplayInfo *info = &replay->info;
    return (MatchSetup){
        .map = replay->map,
        .seed = info->seed,
        .swarm = info->swarm,
        .threads = threads,
        .players = {NULL, info->players[1], info->players[2], info->players[3]},
        .live = true,
        .untrusted = true,
        .stops = true,
        .beats = info->ticks / TICKS_PER_BEAT,
        .tag = info->tag,
        .extra_troops = {0, info->extra_troops[1], info->extra_troops[2], info->extra_troops[3]}};
}

Match *replay_follow(const Replay *replay, int threads, Error *error) {
    MatchSetup setup = replay_setup(replay, threads);
    Error cause;
    Match *match = match_create_unseated(&setup, &replay->log, &cause);
    if (!match) {
        error_set(error, replay->path, 0, "%s", cause.text);
    }
    return match;
}

bool replay_agrees(const Replay *replay, const Match *match, Error *error) {
    const Sim *sim = match_sim(match);
    const char *fault = match_fault(match);
    if (!fault && replay->info.whole && match_is_finished(match) &&
        (sim->outcome != replay->info.outcome || sim->winner != replay->info.winner)) {
        fault = "the match ends with another result than the recording states";
    }
    return !fault || error_set(error, replay->path, 0, "%s", fault);
}

bool replay_verify(const Replay *replay, Match *match, Error *error) {
    while (match_tick(match)) {
    }
    bool sound = !replay->info.torn && !replay->info.damaged;
    if (!sound) {
        *error = replay->flaw;
    }
    return replay_agrees(replay, match, error) && sound;
}
