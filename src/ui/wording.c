#include "ui/wording.h"

#include <SDL_stdinc.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/paths.h"
#include "base/text.h"
#include "match/setup.h"

Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    result.text[text_utf8_prefix(result.text, sizeof result.text - 1)] = 0;
    return result;
}

Phrase phrase_duration(int32_t ticks) {
    return phrase("%s", text_clock(ticks / TICKS_PER_SECOND).text);
}

Phrase phrase_number(int64_t number) {
    return number < 1000
               ? phrase("%" PRId64, number)
               : phrase("%s,%03d", phrase_number(number / 1000).text, (int)(number % 1000));
}

Phrase phrase_player(const char *who) {
    if (player_is_human(who)) {
        return phrase("You");
    }
    if (player_is_bot(who)) {
        return phrase("Bot");
    }
    char *stem = path_stem(who);
    Phrase name = phrase("%s", stem);
    free(stem);
    name.text[0] = (char)SDL_toupper((unsigned char)name.text[0]);
    return name;
}

Phrase phrase_players(const char *const players[FACTION_SLOTS]) {
    Phrase names[MAX_FACTIONS] = {0};
    int count = 0;
    const char *lead = "";
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (player_is_human(players[faction])) {
            lead = "Against ";
        } else if (players[faction] && players[faction][0]) {
            names[count++] = phrase_player(players[faction]);
        }
    }
    if (count == 2 && strcmp(names[0].text, names[1].text) == 0) {
        return phrase("%s %s AIs", lead[0] ? "Against two" : "Two", names[0].text);
    }
    return count == 3   ? phrase("%s, %s and %s", names[0].text, names[1].text, names[2].text)
           : count == 2 ? phrase("%s%s and %s", lead, names[0].text, names[1].text)
           : count == 1 ? phrase("%s%s", lead, names[0].text)
                        : phrase("No opponent");
}
