/* `starbeat join`: a seat in somebody's room, or a place to watch from. */
#include <stdlib.h>
#include <string.h>

#include "base/message.h"
#include "cli/commands.h"
#include "cli/outputs.h"
#include "cli/room.h"
#include "match/seat.h"
#include "net/link_find.h"
#include "platform/file.h"

typedef struct JoinRequest {
    RoomOptions room;
    int threads;
    const char *player;
    bool watches;
} JoinRequest;

static const Option options[] = {
    {"as", "WHO", "Who plays the seat, on this machine: human, " PLAYERS_HELP, OPTION_TEXT,
     OPTION_FIELD(JoinRequest, player), .otherwise = "human, or with --headless normal"},
    {"watch", NULL, "Take no seat", OPTION_FLAG, OPTION_FIELD(JoinRequest, watches)},
    {.group = threads_options, OPTION_FIELD(JoinRequest, threads)},
    {.group = room_options, OPTION_FIELD(JoinRequest, room)},
    {0},
};

/* The message may lie in a file. */
static bool find_link(Link *link, const char *what, Error *error) {
    size_t size = strlen(what);
    bool in_file = file_info(what).kind == FILE_ORDINARY;
    char *text = in_file ? file_read(what, MESSAGE_SIZE_LIMIT, &size, error) : NULL;
    bool found = (text || !in_file) && link_find(link, text ? text : what, size, error);
    free(text);
    return found;
}

static int run(const CommandLine *line, void *filled) {
    JoinRequest *request = filled;
    const char *player = request->player;
    Error error;
    Link link;
    if (!find_link(&link, line->operands[0], &error)) {
        return usage_error(line, "%s", error.text);
    }
    if (player && (request->watches || link.watches)) {
        return usage_error(line, "%s takes no seat, so --as has none to play",
                           request->watches ? "--watch" : "a link with #watch");
    }
    if (player && strcmp(player, PLAYER_BOT_PREFIX) == 0) {
        return usage_error(line, "a command must follow \"bot:\", such as bot:./my-bot");
    }
    if (player_is_human(player) && request->room.headless) {
        return usage_error(line, "a person needs a window: leave out --headless, or use idle");
    }
    if (outputs_replace(line, player)) {
        return STATUS_USAGE;
    }
    int status = outputs_check(line);
    if (status != STATUS_DONE) {
        return status;
    }
    SessionSetup setup = room_session_setup(&request->room, request->threads);
    setup.watches = request->watches || link.watches;
    setup.player = !player && request->room.headless ? "normal"
                   : player_is_human(player)         ? NULL
                                                     : player;
    if (setup.player && !seat_check(setup.player, &error)) {
        error_print(&error);
        return STATUS_FAILED;
    }
    return room_run(online_join(setup, link_text(&link).text, &error), &request->room,
                    (RoomStart){0});
}

const Command join_command = {
    .name = "join",
    .summary = "Enter a room by its link",
    .synopsis = "LINK [OPTIONS]",
    .about = "Takes the next free seat in a room, or the one that you were dropped from. LINK is "
             "what the host was given: ws://HOST:PORT/CODE, or the same with wss, http or https, "
             "or any message or file that holds one.",
    .least_operands = 1,
    .most_operands = 1,
    .operands_wanted = "one link, such as ws://127.0.0.1:7120/CODE",
    .options = options,
    .request_size = sizeof(JoinRequest),
    .run = run,
};
