#include "cli/room_options.h"

bool room_options_listen(const char *command, int option, const char *value, ServerSetup *setup) {
    int64_t port = 0;
    if (option == OPTION_PORT && usage_number(command, "--port", value, 0, 65535, &port)) {
        setup->port = (int)port;
        return true;
    }
    if (option == OPTION_LISTEN && !value[0]) {
        usage_error(command, "--listen takes an address, such as 0.0.0.0");
        return false;
    }
    setup->address = option == OPTION_LISTEN ? value : setup->address;
    setup->site = option == OPTION_SITE ? value : setup->site;
    return option == OPTION_LISTEN || option == OPTION_SITE;
}

bool room_options_read(const char *command, int option, const char *value, RoomOptions *options) {
    switch (option) {
    case OPTION_NAME:
        options->name = value;
        return true;
    case OPTION_HEADLESS:
        options->headless = true;
        return true;
    case OPTION_ROOM_RECORD:
        options->record = value;
        return true;
    case OPTION_ROOM_JSON:
        options->json = true;
        return true;
    case OPTION_ROOM_RENDERER:
        return match_options_renderer(command, value, &options->renderer);
    default:
        return false;
    }
}

void room_options_announce(const Link *link, const Server *server, FILE *out) {
    fprintf(out, "%s\n", link_text(link).text);
    fflush(out);
    if (server && site_exists(&server->site)) {
        fprintf(stderr, "In a browser: %s\n", link_page_text(link).text);
    }
    if (server && server_is_private(server)) {
        fputs("Only this machine can reach it. To let others in, add --listen 0.0.0.0\n", stderr);
    }
    fflush(stderr);
}
