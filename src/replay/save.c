#include "replay/save.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "map/map.h"
#include "match/match_private.h"
#include "platform/file.h"
#include "platform/file_name.h"
#include "platform/paths.h"
#include "replay/replay_writer.h"
#include "replay/same_match.h"

static const ChunkFormat SAVE_FORMAT = {"SBSAVED\n", "save", 2, false};

/* A save's chunks, in order, and their kinds. Version 1 ends before the speed, and only a match
 * with plans has the last. */
enum { PART_REPLAY, PART_HISTORY, PART_MINDS, PART_SIM, PART_SPEED, PART_PLANS, PART_COUNT };
static const uint8_t PART_KINDS[PART_COUNT] = {'R', 'G', 'A', 'S', 'V', 'P'};

static const size_t SAVE_SIZE_LIMIT = (size_t)3 << 30;

static void write_minds(const Match *match, Bytes *bytes) {
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        size_t size = 0;
        uint8_t *mind = match->seats[f].ai ? ai_write(match->seats[f].ai, &size) : NULL;
        bytes_put_block(bytes, mind, size);
        free(mind);
    }
}

void save_set_speed(Match *match, int speed) {
    match->speed = speed;
}

int save_speed(const Match *match) {
    return match->speed ? match->speed : 1;
}

static bool has_plans(const Match *match) {
    return match->plans[1].count + match->plans[2].count + match->plans[3].count > 0;
}

void save_encode(const Match *match, Bytes *bytes) {
    assert(match->logged);
    ChunkFormat format = chunk_format_lowest(SAVE_FORMAT, match->map,
                                             save_speed(match) > 1 || has_plans(match) ||
                                                 setup_has_extra_troops(&match->setup));
    ChunkWriter chunks = chunk_start_file(bytes, &format);
    chunk_begin(&chunks, PART_KINDS[PART_REPLAY]);
    ReplayWriter replay;
    replay_write_head(&replay, bytes, &match->setup);
    replay_write_end(&replay, &match->log, match->sim);
    chunk_end(&chunks);
    chunk_begin(&chunks, PART_KINDS[PART_HISTORY]);
    history_write(&match->history, bytes);
    chunk_end(&chunks);
    chunk_begin(&chunks, PART_KINDS[PART_MINDS]);
    write_minds(match, bytes);
    chunk_end(&chunks);
    chunk_begin(&chunks, PART_KINDS[PART_SIM]);
    match_write_sim(match, bytes);
    chunk_end(&chunks);
    if (format.version > 1) {
        chunk_begin(&chunks, PART_KINDS[PART_SPEED]);
        bytes_put_i32(bytes, save_speed(match));
        chunk_end(&chunks);
    }
    if (has_plans(match)) {
        chunk_begin(&chunks, PART_KINDS[PART_PLANS]);
        for (int f = 1; f <= MAX_FACTIONS; f++) {
            plans_write(&match->plans[f], bytes);
        }
        chunk_end(&chunks);
    }
}

/* Finds the parts and checks their sums. */
static bool split(Reader bytes, Reader parts[PART_COUNT], const char *path, Error *error) {
    ChunkReader chunks;
    if (!chunk_open_file(&chunks, &SAVE_FORMAT, bytes, path, error)) {
        return false;
    }
    parts[PART_SPEED] = parts[PART_PLANS] = (Reader){0};
    int count = chunk_file_version(bytes) > 1 ? PART_COUNT : PART_SPEED;
    for (int i = 0; i < count && (i != PART_PLANS || chunks.rest.left); i++) {
        uint8_t kind = 0;
        ChunkState state = chunk_next(&chunks, &kind, &parts[i]);
        if (kind != PART_KINDS[i] || (i == count - 1 && chunks.rest.left)) {
            error_set(error, path, 0, "the save is %s, so the match cannot go on",
                      state == CHUNK_CUT ? "cut short" : "damaged");
            return false;
        }
    }
    return true;
}

/* Moves a file that is no sound save out of the way, since a later release may yet read it. */
static bool spare_old_file(const char *path, Error *error) {
    Error cause;
    size_t size = 0;
    Reader parts[PART_COUNT];
    char *bytes = file_read(path, SAVE_SIZE_LIMIT, &size, &cause);
    bool sound = bytes && split(reader_of(bytes, size), parts, path, &cause);
    free(bytes);
    if (sound || !file_exists(path)) {
        return true;
    }
    char *aside = NULL;
    for (int number = 1; !aside || file_exists(aside); number++) {
        free(aside);
        char *ending = text_format(".unread-%d", number);
        aside = file_name_with_ending(path, ending);
        free(ending);
    }
    bool moved = file_move(path, aside) ||
                 error_set(error, path, 0, "cannot move it out of the way: %s", strerror(errno));
    free(aside);
    return moved;
}

bool save_write(const Match *match, const char *path, Error *error) {
    char *folder = path_folder(path);
    bool written = folder_create(folder, error) && spare_old_file(path, error);
    free(folder);
    if (written) {
        Bytes bytes = {0};
        save_encode(match, &bytes);
        written = file_write(path, bytes.data, bytes.size, error);
        bytes_free(&bytes);
    }
    return written;
}

/* A seat that was saved with no mind of its own was a person's, idle, or a bot's. */
static bool seat_stand_in_for(Match *match, int32_t faction, Error *error) {
    char *who = text_copy(seat_stand_in(match->players[faction]));
    free(match->players[faction]);
    match->setup.players[faction] = match->players[faction] = who;
    return seat_fill(&match->seats[faction], &match->setup, match->sim, faction, error);
}

static bool read_minds(Match *match, Reader minds, Error *error) {
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        Reader mind = reader_block(&minds);
        if (!match->sim->factions[f].present) {
            continue;
        }
        const char *fault = NULL;
        if (mind.left) {
            match->seats[f].ai = ai_read(match->sim, f, mind.data, mind.left, &fault);
        } else if (!seat_stand_in_for(match, f, error)) {
            return false;
        }
        if (mind.left && !match->seats[f].ai) {
            return error_set(error, NULL, 0, "%s", fault);
        }
    }
    return reader_done(&minds) || error_set(error, NULL, 0, "its players make no sense");
}

static bool read_speed(Match *match, Reader part, Error *error) {
    int32_t speed = part.left ? reader_i32(&part) : 1;
    match->speed = speed;
    return (reader_done(&part) && (speed == 1 || speed == 2 || speed == 4 || speed == 8)) ||
           error_set(error, NULL, 0, "its speed is none of 1, 2, 4 and 8");
}

static bool read_plans(Match *match, Reader part, Error *error) {
    for (int f = 1; f <= MAX_FACTIONS && part.data; f++) {
        plans_read(&match->plans[f], match->sim, &part);
    }
    return reader_done(&part) || error_set(error, NULL, 0, "its plans make no sense");
}

static bool resume(Match *match, const Replay *replay, Reader parts[PART_COUNT], Error *error) {
    history_read(&match->history, &parts[PART_HISTORY]);
    if (!reader_done(&parts[PART_HISTORY]) || !replay->info.whole ||
        match->sim->tick != replay->info.ticks ||
        match->history.samples[match->history.count - 1].tick > match->sim->tick) {
        return error_set(error, NULL, 0, "its parts do not belong together");
    }
    order_log_copy(&match->log, &replay->log, replay->log.order_count, match->sim->tick);
    match->from_file = true;
    return read_speed(match, parts[PART_SPEED], error) &&
           read_plans(match, parts[PART_PLANS], error) &&
           read_minds(match, parts[PART_MINDS], error);
}

Match *save_parse(const void *bytes, size_t size, const char *path, int threads, Error *error) {
    Reader parts[PART_COUNT];
    if (!split(reader_of(bytes, size), parts, path, error)) {
        return NULL;
    }
    Replay *replay = replay_parse(parts[PART_REPLAY].data, parts[PART_REPLAY].left, path, error);
    if (!replay) {
        return NULL;
    }
    MatchSetup setup = replay_setup(replay, threads);
    setup.live = true;
    Error cause;
    Match *match = match_create_empty(&setup, &parts[PART_SIM], &cause);
    if (!match || !resume(match, replay, parts, &cause)) {
        error_set(error, path, 0, "the save cannot be resumed: %s", cause.text);
        match_destroy(match);
        match = NULL;
    }
    replay_destroy(replay);
    return match;
}

Match *save_load(const char *path, int threads, Error *error) {
    size_t size = 0;
    char *bytes = file_read(path, SAVE_SIZE_LIMIT, &size, error);
    Match *match = bytes ? save_parse(bytes, size, path, threads, error) : NULL;
    free(bytes);
    return match;
}

bool save_read_info(const char *path, ReplayInfo *info, Error *error) {
    *info = (ReplayInfo){0};
    size_t size = 0;
    Reader parts[PART_COUNT];
    char *bytes = file_read(path, SAVE_SIZE_LIMIT, &size, error);
    bool sound =
        bytes && split(reader_of(bytes, size), parts, path, error) &&
        replay_parse_info(parts[PART_REPLAY].data, parts[PART_REPLAY].left, path, info, error);
    free(bytes);
    return sound;
}

bool save_is_earlier_part(const char *path, const Match *match) {
    size_t size = 0;
    Error error;
    Reader parts[PART_COUNT];
    char *bytes = file_read(path, SAVE_SIZE_LIMIT, &size, &error);
    Replay *replay =
        bytes && split(reader_of(bytes, size), parts, path, &error)
            ? replay_parse(parts[PART_REPLAY].data, parts[PART_REPLAY].left, path, &error)
            : NULL;
    bool earlier = replay_is_earlier_part(replay, match);
    replay_destroy(replay);
    free(bytes);
    return earlier;
}
