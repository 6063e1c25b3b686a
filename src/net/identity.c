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

/* A file is the token and then the link. */
static bool recall_token(const char *path, const char *link, Token *token) {
    size_t size = 0;
    Error error;
    char *bytes = file_read(path, sizeof(Token) + sizeof(LinkText), &size, &error);
    bool found = bytes && size > TOKEN_BYTES && strcmp(bytes + TOKEN_BYTES, link) == 0;
    if (found) {
        memcpy(token->bytes, bytes, TOKEN_BYTES);
    }
    free(bytes);
    return found;
}

static void keep_token(const char *path, const char *link, const Token *token) {
    Bytes bytes = {0};
    Error error;
    bytes_put(&bytes, token->bytes, TOKEN_BYTES);
    bytes_put(&bytes, link, strlen(link));
    file_write(path, bytes.data, bytes.size, &error);
    file_make_private(path);
    bytes_free(&bytes);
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

int identity_take(const Link *link, SessionSetup *setup) {
    char *folder = own_folder();
    LinkText room = link_text(link);
    int lock = FILE_LOCK_BUSY;
    forget_old_rooms(folder);
    entropy_fill(setup->tokens[0].bytes, TOKEN_BYTES);
    setup->token_count = 1;
    for (int copy = 0; copy < ROOM_PEOPLE; copy++) {
        char *path = path_of(folder, room.text, setup->watches, copy);
        char *lock_path = text_format("%s.lock", path);
        if (lock == FILE_LOCK_BUSY && (lock = file_lock_try(lock_path)) != FILE_LOCK_BUSY) {
            recall_token(path, room.text, setup->tokens);
            keep_token(path, room.text, setup->tokens);
        } else if (setup->token_count < MOST_TOKENS) {
            setup->token_count += recall_token(path, room.text, &setup->tokens[setup->token_count]);
        }
        free(lock_path);
        free(path);
    }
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
