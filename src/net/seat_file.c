#include "net/seat_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/file.h"
#include "platform/paths.h"

/* A new buffer, or NULL. */
static char *recall(const char *file, size_t *size) {
    char *folder = path_user_data("seats"), *path = text_format("%s/%s", folder, file);
    Error error;
    char *bytes = file_read(path, sizeof(Token) + sizeof(LinkText), size, &error);
    free(path);
    free(folder);
    return bytes;
}

static void keep(const char *file, const void *bytes, size_t size) {
    char *folder = path_user_data("seats"), *path = text_format("%s/%s", folder, file);
    Error error;
    if (folder_create(folder, &error)) {
        file_write(path, bytes, size, &error);
    }
    free(path);
    free(folder);
}

/* Each faction's file is the token and then the link. */
static const char *const seat_files[MAX_FACTIONS] = {"1", "2", "3"};

void seat_file_recall(const Link *link, SessionSetup *setup) {
    for (int i = 0; i < MAX_FACTIONS; i++) {
        size_t size = 0;
        char *bytes = recall(seat_files[i], &size);
        if (bytes && size > TOKEN_BYTES && strcmp(bytes + TOKEN_BYTES, link_text(link).text) == 0) {
            memcpy(setup->tokens[setup->token_count++].bytes, bytes, TOKEN_BYTES);
        }
        free(bytes);
    }
}

void seat_file_keep(const Link *link, int32_t faction, const Token *token) {
    LinkText text = link_text(link);
    Bytes bytes = {0};
    bytes_put(&bytes, token->bytes, TOKEN_BYTES);
    bytes_put(&bytes, text.text, strlen(text.text));
    keep(seat_files[faction - 1], bytes.data, bytes.size);
    bytes_free(&bytes);
}

void seat_file_recall_name(char name[PERSON_NAME_BYTES + 1]) {
    size_t size = 0;
    char *text = recall("name", &size);
    lobby_set_text(name, PERSON_NAME_BYTES + 1, text ? text : "");
    free(text);
}

void seat_file_keep_name(const char *name) {
    keep("name", name, strlen(name));
}
