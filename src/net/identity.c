#include "net/identity.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/clock.h"
#include "platform/entropy.h"
#include "platform/file.h"
#include "platform/file_lock.h"
#include "platform/paths.h"

/* No room lasts so long. */
enum { KEPT_SECONDS = 30 * 24 * 60 * 60 };

/* A file is the token, the link, and on a second line how its copy of the game was started. */
typedef struct Identity {
    char *path;
    bool known, alike;
    Token token;
} Identity;

static void recall(Identity *identity, const char *link, const char *start) {
    size_t size = 0, length = strlen(link);
    Error error;
    char *bytes = file_read(identity->path, 1 << 16, &size, &error);
    const char *text = bytes && size > TOKEN_BYTES ? bytes + TOKEN_BYTES : "";
    identity->known = bytes && strncmp(text, link, length) == 0 && text[length] == '\n';
    identity->alike = identity->known && strcmp(text + length + 1, start) == 0;
    if (identity->known) {
        memcpy(identity->token.bytes, bytes, TOKEN_BYTES);
    }
    free(bytes);
}

static void keep(Identity *identity, const char *link, const char *start) {
    Bytes bytes = {0};
    Error error;
    char *text = text_format("%s\n%s", link, start);
    if (!identity->known) {
        entropy_fill(identity->token.bytes, TOKEN_BYTES);
    }
    bytes_put(&bytes, identity->token.bytes, TOKEN_BYTES);
    bytes_put(&bytes, text, strlen(text));
    file_write(identity->path, bytes.data, bytes.size, &error);
    file_make_private(identity->path);
    bytes_free(&bytes);
    free(text);
}

static void forget_old_rooms(const char *folder) {
    FileList files = folder_list(folder, "");
    for (int i = 0; i < files.count; i++) {
        if (strcmp(path_name(files.paths[i]), "name") != 0 &&
            file_info(files.paths[i]).modified < clock_calendar_seconds() - KEPT_SECONDS) {
            file_delete(files.paths[i]);
        }
    }
    file_list_free(&files);
}

static char *own_folder(void) {
    char *folder = path_user_data("seats");
    Error left_to_the_write;
    folder_create(folder, &left_to_the_write);
    file_make_private(folder);
    return folder;
}

/* The name gives nothing away. Someone who comes to watch is another person than a player. */
static char *path_of(const char *folder, const char *link, bool watches, int copy) {
    uint64_t hash = watches;
    for (const char *letter = link; *letter; letter++) {
        hash = hash_mix(hash, (uint8_t)*letter);
    }
    return text_format("%s/%08" PRIx32 "-%d", folder, (uint32_t)hash, copy + 1);
}

/* Takes the first that no other copy has, or rather one that was started just like this one. */
static int choose(const Identity *identities, int *lock) {
    for (int i = 0; i < 2 * ROOM_PEOPLE; i++) {
        const Identity *identity = &identities[i % ROOM_PEOPLE];
        char *path = text_format("%s.lock", identity->path);
        *lock = identity->alike || i >= ROOM_PEOPLE ? file_lock_try(path) : FILE_LOCK_BUSY;
        free(path);
        if (*lock != FILE_LOCK_BUSY) {
            return i % ROOM_PEOPLE;
        }
    }
    return NOBODY;
}

int identity_take(const Link *link, SessionSetup *setup) {
    char *folder = own_folder();
    char *start = setup->keeps_time ? text_copy("")
                                    : text_format("%s\n%s", setup->name ? setup->name : "",
                                                  setup->player ? setup->player : "");
    LinkText room = link_text(link);
    Identity identities[ROOM_PEOPLE] = {0};
    forget_old_rooms(folder);
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        identities[i].path = path_of(folder, room.text, setup->watches, i);
        recall(&identities[i], room.text, start);
    }
    int lock = FILE_LOCK_BUSY, own = choose(identities, &lock);
    entropy_fill(setup->tokens[0].bytes, TOKEN_BYTES);
    setup->token_count = 1;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        if (i == own) {
            keep(&identities[i], room.text, start);
            setup->tokens[0] = identities[i].token;
        } else if (identities[i].known && setup->token_count < MOST_TOKENS) {
            setup->tokens[setup->token_count++] = identities[i].token;
        }
        free(identities[i].path);
    }
    free(start);
    free(folder);
    return lock;
}

void identity_recall_name(char name[PERSON_NAME_BYTES + 1]) {
    size_t size = 0;
    Error error;
    char *path = path_user_data("seats/name"), *text = file_read(path, 1024, &size, &error);
    lobby_set_text(name, PERSON_NAME_BYTES + 1, text ? text : "");
    free(text);
    free(path);
}

void identity_keep_name(const char *name) {
    Error error;
    char *folder = own_folder(), *path = text_format("%s/name", folder);
    file_write(path, name, strlen(name), &error);
    file_make_private(path);
    free(path);
    free(folder);
}
