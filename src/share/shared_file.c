#include "share/shared_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/code.h"
#include "map/source.h"
#include "net/link_find.h"
#include "platform/content.h"
#include "replay/replay_format.h"
#include "replay/save.h"
#include "share/backup.h"

static bool take_map(SharedFile *shared, const Source *source, Error *error) {
    shared->map = map_parse(source->text, source->size, source->place, error);
    bytes_put(&shared->bytes, source->text, source->size);
    return shared->map != NULL;
}

static int count_codes(const Pack *pack) {
    int codes = 0;
    for (int i = 0; i < pack->level_count; i++) {
        codes += pack->levels[i].code != NULL;
    }
    return codes;
}

/* Its text stays as it was written, unless maps had to be put into it. */
static bool take_pack(SharedFile *shared, const Source *source, Error *error) {
    shared->kind = SHARED_PACK;
    shared->pack = pack_parse(source->text, source->size, source->place, error);
    int codes = shared->pack ? count_codes(shared->pack) : 0;
    if (!shared->pack || !pack_gather(shared->pack, error)) {
        return false;
    }
    char *whole = count_codes(shared->pack) > codes ? pack_write(shared->pack) : NULL;
    bytes_put(&shared->bytes, whole ? whole : source->text, whole ? strlen(whole) : source->size);
    free(whole);
    if (shared->bytes.size > MAP_SIZE_LIMIT) {
        return error_set(error, source->place, 0, "a pack is at most 1 MiB; split it in two");
    }
    shared->map = pack_level_map(shared->pack, 0, error);
    return shared->map != NULL;
}

static bool take_personality(SharedFile *shared, const Source *source, Error *error) {
    shared->kind = SHARED_PERSONALITY;
    if (source->size > PERSONALITY_SIZE_LIMIT) {
        return error_set(error, source->place, 0, "a personality is at most 64 KiB");
    }
    shared->personality = personality_parse(source->place, source->text, source->size, error);
    shared->warning = *error;
    bytes_put(&shared->bytes, source->text, source->size);
    return shared->personality != NULL;
}

static bool opens_as(const Source *source, ChunkFormat format) {
    return source->size >= 8 && memcmp(source->text, format.magic, 8) == 0;
}

/* They may be many. */
static void move_bytes(SharedFile *shared, Source *source) {
    shared->bytes = (Bytes){(uint8_t *)source->text, source->size, source->size};
    source->text = NULL;
}

/* A replay that is only cut short plays as far as it goes. */
static bool take_match(SharedFile *shared, Source *source, Error *error) {
    shared->kind = opens_as(source, SAVE_FORMAT) ? SHARED_SAVE : SHARED_REPLAY;
    Replay *replay = (shared->kind == SHARED_SAVE ? save_parse_replay : replay_parse)(
        source->text, source->size, source->place, error);
    if (replay && !replay->info.damaged) {
        shared->map = map_copy(replay->map);
        shared->ticks = replay->info.ticks;
        move_bytes(shared, source);
    } else if (replay) {
        *error = replay->flaw;
    }
    replay_destroy(replay);
    return shared->map != NULL;
}

static bool take_any(SharedFile *shared, Source *source, Error *error) {
    if (opens_as(source, REPLAY_FORMAT) || opens_as(source, SAVE_FORMAT)) {
        return take_match(shared, source, error);
    }
    if (opens_as(source, BACKUP_FORMAT)) {
        shared->kind = SHARED_BACKUP;
        move_bytes(shared, source);
        return backup_check(reader_of(shared->bytes.data, shared->bytes.size), source->place,
                            error);
    }
    IniText ini = ini_text_read(source->text, source->size, QUOTES_DROPPED);
    const char *first = ini_text_first_section(&ini);
    bool pack = strcmp(first, "pack") == 0, personality = strcmp(first, "personality") == 0;
    bool map = false;
    for (int i = 0; i < ini.count; i++) {
        map |=
            strcmp(ini.lines[i].section, "map") == 0 || strcmp(ini.lines[i].section, "star") == 0;
    }
    ini_text_free(&ini);
    if (pack || personality || map) {
        return (pack          ? take_pack
                : personality ? take_personality
                              : take_map)(shared, source, error);
    }
    if (day_link_find(&shared->day, source->text)) {
        shared->kind = SHARED_DAY;
        return true;
    }
    shared->kind = SHARED_ROOM;
    return link_find(&shared->room, source->text, source->size, error) == LINK_LIKELY ||
           error_set(error, source->place, 0,
                     "this is no map, code, card, pack, replay, save, personality, backup or "
                     "room's link");
}

/* Frees the source, which has no text if it could not be read. */
static SharedFile *from_source(Source *source, Error *error) {
    SharedFile *shared = memory_new(1, sizeof *shared);
    bool sound = source->text && take_any(shared, source, error);
    source_free(source);
    if (!sound) {
        shared_file_destroy(shared);
        return NULL;
    }
    const Pack *pack = shared->pack;
    const Map *map = shared->map;
    shared->name = shared->author = shared->about = "";
    if (map) {
        shared->name = pack ? pack->name : map->name;
        shared->author = pack ? pack->author : map->author;
        shared->about = pack ? pack->about : map->about;
        shared->warning = pack ? pack->warning : map->warning;
    } else if (shared->personality) {
        shared->name = personality_name(shared->personality);
        shared->about = personality_about(shared->personality);
    }
    return shared;
}

SharedFile *shared_file_parse(const void *bytes, size_t size, const char *place, Error *error) {
    Source source;
    source_from_bytes(&source, bytes, size, place, error);
    return from_source(&source, error);
}

SharedFile *shared_file_paste(const char *text, Error *error) {
    SharedFile *shared = shared_file_parse(text, strlen(text), ERROR_NO_FILE, error);
    error_drop_file(shared ? &shared->warning : error);
    return shared;
}

bool shared_file_is_message(const char *text) {
    Error error;
    return code_is(text, strlen(text)) || day_link_find(&(DayLink){0}, text) ||
           link_find(&(Link){0}, text, strlen(text), &error) == LINK_LIKELY;
}

/* Only a replay, a save or a backup may be larger than a card. */
SharedFile *shared_file_load(const char *what, Error *error) {
    Content content = content_of(what);
    Source source = {0};
    if (content == CONTENT_REPLAY || content == CONTENT_SAVE || content == CONTENT_BACKUP) {
        source.text = file_read(what,
                                content == CONTENT_SAVE     ? SAVE_SIZE_LIMIT
                                : content == CONTENT_BACKUP ? BACKUP_SIZE_LIMIT
                                                            : REPLAY_SIZE_LIMIT,
                                &source.size, error);
        source.place = text_copy(what);
    } else if (!source_open(&source, what, error) && file_info(what).kind == FILE_MISSING &&
               !code_is(what, strlen(what)) && shared_file_is_message(what)) {
        return shared_file_paste(what, error);
    }
    return from_source(&source, error);
}

void shared_file_destroy(SharedFile *shared) {
    if (shared) {
        bytes_free(&shared->bytes);
        map_destroy(shared->map);
        pack_destroy(shared->pack);
        personality_destroy(shared->personality);
        free(shared);
    }
}
