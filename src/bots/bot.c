#include "bots/bot.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/bot_answer.h"
#include "bots/bot_state.h"
#include "platform/clock.h"
#include "platform/subprocess.h"

enum { PATIENCE_SECONDS = 5, WARNING_LIMIT = 100 };

/* How long a bot has to tidy up once its input closes. */
static const double GRACE_SECONDS = 0.5;

struct Bot {
    Subprocess *process; /* NULL once it has failed */
    BotFault fault;
    int32_t faction;
    bool live;
    bool owes_answer, called_late;
    int32_t asked_beat;
    double asked_time, waited; /* the second counts only the time spent listening */
    int64_t warnings;
    BotView view;
    BotAnswer answer;
};

Bot *bot_create(const char *command, int32_t faction, bool live, Error *error) {
    Subprocess *process = subprocess_start(command, error);
    if (!process) {
        return NULL;
    }
    Bot *bot = memory_new(1, sizeof *bot);
    *bot = (Bot){.process = process, .faction = faction, .live = live};
    return bot;
}

void bot_destroy(Bot *bot) {
    if (bot->process) {
        subprocess_stop(bot->process, GRACE_SECONDS);
    }
    if (bot->warnings > WARNING_LIMIT) {
        fprintf(stderr, "bot of faction %d: %lld more warnings were not shown\n", bot->faction,
                (long long)(bot->warnings - WARNING_LIMIT));
    }
    bot_answer_free(&bot->answer);
    bot_view_free(&bot->view);
    free(bot);
}

const BotFault *bot_fault(const Bot *bot) {
    return bot->process ? NULL : &bot->fault;
}

bool bot_is_ready(const Bot *bot) {
    return bot->process && !bot->owes_answer;
}

bool bot_is_thinking(const Bot *bot) {
    return bot->process && bot->owes_answer;
}

void bot_ask(Bot *bot, const struct Map *map, const Sim *sim, const GroupList *groups) {
    char *line = bot_view_line(&bot->view, map, sim, groups, bot->faction);
    subprocess_send(bot->process, line);
    free(line);
    bot->waited = 0;
    bot->owes_answer = true;
    bot->asked_beat = sim->tick / TICKS_PER_BEAT;
    bot->asked_time = clock_seconds();
}

__attribute__((format(printf, 2, 3))) static void warn(Bot *bot, const char *format, ...) {
    if (bot->warnings++ >= WARNING_LIMIT) {
        return;
    }
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fprintf(stderr, "bot of faction %d, beat %d: warning: %s\n", bot->faction, bot->asked_beat,
            text);
}

/* Returns why the order is illegal, or NULL. */
static const char *give_order(const Bot *bot, const Sim *sim, BotOrder item, BotDoor *door,
                              void *context, int32_t *moved) {
    const char *fault = item.fault;
    if (!fault && item.group) {
        fault = group_tracker_select(&bot->view.tracker, sim, item.group, &item.order);
    }
    fault = fault ? fault : order_fault(sim, &item.order);
    *moved = fault ? ORDER_SKIPPED : order_headcount(sim, &item.order);
    return fault ? fault : door(context, &item.order);
}

void bot_give_orders(Bot *bot, const Sim *sim, BotDoor *door, void *context) {
    const BotAnswer *answer = &bot->answer;
    if (answer->excess) {
        warn(bot, "%d orders were skipped: the limit is %d a beat", answer->excess,
             MAX_ORDERS_PER_BEAT);
    }
    for (int i = 0; i < answer->count; i++) {
        const char *fault =
            give_order(bot, sim, answer->orders[i], door, context, &bot->view.moved[i]);
        if (fault) {
            warn(bot, "order %d is illegal and was skipped: %s", i + 1, fault);
        }
    }
    if (answer->unknown_key) {
        warn(bot, "an order has an unknown key, which was ignored; check its spelling");
    }
}

/* Stops the bot and words the reason. For an answer, `cause` already holds it. */
static void stop(Bot *bot, SubprocessState news, Error *cause) {
    int status = subprocess_stop(bot->process, 0);
    bot->process = NULL;
    if (news == SUBPROCESS_FLOODED) {
        error_set(cause, NULL, 0, "its line is over the limit of 1 MiB");
    } else if (news == SUBPROCESS_NOT_READING) {
        error_set(cause, NULL, 0, "it has not read its input for %d seconds", PATIENCE_SECONDS);
    } else if (news == SUBPROCESS_THINKING) {
        error_set(cause, NULL, 0, "no answer in %d seconds (end each with a newline, and flush it)",
                  PATIENCE_SECONDS);
    } else if (news == SUBPROCESS_CLOSED) {
        subprocess_describe_end(status, cause);
    }
}

static void report(const Bot *bot, const char *cause, const char *until, Error *notice) {
    error_set(notice, NULL, 0, "bot of faction %d, beat %d: %s; the faction is idle %s",
              bot->faction, bot->asked_beat, cause, until);
    error_print(notice);
}

/* A live bot is never given up on, since a late answer still applies. It is reported once. */
static void report_if_late(Bot *bot, Error *notice) {
    if (bot->live && !bot->called_late && clock_seconds() - bot->asked_time >= PATIENCE_SECONDS) {
        bot->called_late = true;
        report(bot, "no answer in 5 seconds", "until it answers", notice);
    }
}

int bot_listen(Bot *bot, double seconds, Error *notice) {
    if (!bot_is_thinking(bot)) {
        return 0;
    }
    Reader line;
    SubprocessState news = subprocess_receive(bot->process, seconds, &line);
    bot->waited += seconds;
    if ((news == SUBPROCESS_THINKING || news == SUBPROCESS_NOT_READING) &&
        bot->waited < PATIENCE_SECONDS - seconds / 2) {
        report_if_late(bot, notice);
        return 0;
    }
    Error cause;
    if (news == SUBPROCESS_ANSWERED &&
        bot_answer_parse(&bot->answer, (const char *)line.data, line.left, bot->faction, &cause)) {
        bot->owes_answer = false;
        return bot->view.order_count = bot->answer.count;
    }
    stop(bot, news, &cause);
    bot->fault = (BotFault){bot->asked_beat, cause};
    report(bot, cause.text, "from here on", notice);
    return 0;
}
