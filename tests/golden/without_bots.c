/* Stands in for src/bots where there is no Jansson. No bot can be created, so none is ever used. */
#include <stdlib.h>

#include "bots/bot.h"

Bot *bot_create(const char *command, int32_t faction, bool live, Error *error) {
    (void)faction, (void)live;
    error_set(error, NULL, 0, "this build cannot start the bot \"%s\"", command);
    return NULL;
}

void bot_destroy(Bot *bot) {
    (void)bot;
    abort();
}

bool bot_is_ready(const Bot *bot) {
    (void)bot;
    abort();
}

void bot_ask(Bot *bot, const struct Map *map, const Sim *sim, const GroupList *groups) {
    (void)bot, (void)map, (void)sim, (void)groups;
    abort();
}

bool bot_is_thinking(const Bot *bot) {
    (void)bot;
    abort();
}

int bot_listen(Bot *bot, double seconds, Error *notice) {
    (void)bot, (void)seconds, (void)notice;
    abort();
}

void bot_give_orders(Bot *bot, const Sim *sim, BotDoor *door, void *context) {
    (void)bot, (void)sim, (void)door, (void)context;
    abort();
}
