#include "ui/format.h"

#include <SDL_stdinc.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "match/setup.h"
#include "platform/paths.h"
#include "platform/runtime.h"

ShortText format_text(const char *format, ...) {
    ShortText result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    result.text[text_utf8_prefix(result.text, sizeof result.text - 1)] = 0;
    return result;
}

ShortText format_cut(const char *text, size_t size) {
    size_t kept = text_utf8_prefix(text, size);
    return format_text("%.*s%s", (int)kept, text, text[kept] ? "…" : "");
}

ShortText format_duration(int32_t ticks) {
    return format_text("%s", text_clock(ticks / TICKS_PER_SECOND).text);
}

ShortText format_player(const char *who) {
    if (player_is_human(who)) {
        return format_text("You");
    }
    if (player_is_bot(who)) {
        return format_text("Bot");
    }
    char *stem = path_stem(who);
    ShortText name = format_sentence(stem);
    free(stem);
    return name;
}

ShortText format_players(const char *const players[FACTION_SLOTS]) {
    ShortText names[MAX_FACTIONS] = {0};
    int count = 0, people = 0;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (player_is_human(players[faction])) {
            people++;
        } else if (players[faction] && players[faction][0]) {
            names[count++] = format_player(players[faction]);
        }
    }
    if (people > 1) {
        return format_text("%s people%s%s", people == 2 ? "Two" : "Three", count ? " and " : "",
                           names[0].text);
    }
    const char *lead = people ? "Against " : "";
    if (count == 2 && strcmp(names[0].text, names[1].text) == 0) {
        return format_text("%s %s AIs", lead[0] ? "Against two" : "Two", names[0].text);
    }
    return count == 3   ? format_text("%s, %s and %s", names[0].text, names[1].text, names[2].text)
           : count == 2 ? format_text("%s%s and %s", lead, names[0].text, names[1].text)
           : count == 1 ? format_text("%s%s", lead, names[0].text)
                        : format_text("No opponent");
}

ShortText format_sentence(const char *text) {
    ShortText out = format_text("%s", text);
    out.text[0] = (char)SDL_toupper((unsigned char)out.text[0]);
    return out;
}

void format_hide_folders(char *message) {
    for (char *at = message; runtime_is_browser() && (at = strchr(at, '/'));) {
        char *end = at + strspn(at, "abcdefghijklmnopqrstuvwxyz./");
        while (end[-1] != '/') {
            end--;
        }
        if (end > at + 1 && (at == message || strchr(" \n`(", at[-1]))) {
            memmove(at, end, strlen(end) + 1);
        } else {
            at = end;
        }
    }
}
