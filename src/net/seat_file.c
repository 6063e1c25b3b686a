#include "net/seat_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/file.h"
#include "platform/paths.h"

/* A file is the token and then the link. */

void seat_file_recall(const Link *link, SessionSetup *setup) {
    char *folder = path_user_data("seats");
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        char *path = text_format("%s/%d", folder, f);
        size_t size = 0;
        Error error;
        char *bytes = file_read(path, sizeof(Token) + sizeof(LinkText), &size, &error);
        if (bytes && size > TOKEN_BYTES && strcmp(bytes + TOKEN_BYTES, link_text(link).text) == 0) {
            memcpy(setup->tokens[setup->token_count++].bytes, bytes, TOKEN_BYTES);
        }
        free(bytes);
        free(path);
    }
    free(folder);
}

void seat_file_keep(const Link *link, int32_t faction, const Token *token) {
    char *folder = path_user_data("seats"), *path = text_format("%s/%d", folder, faction);
    LinkText text = link_text(link);
    Bytes bytes = {0};
    bytes_put(&bytes, token->bytes, TOKEN_BYTES);
    bytes_put(&bytes, text.text, strlen(text.text));
    Error error;
    if (folder_create(folder, &error)) {
        file_write(path, bytes.data, bytes.size, &error);
    }
    bytes_free(&bytes);
    free(path);
    free(folder);
}
