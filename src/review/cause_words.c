#include <ctype.h>
#include <stdlib.h>

#include "base/text.h"
#include "review/cause.h"

typedef struct Counted {
    char text[64];
} Counted;

/* Such as "1 star" or "1,200 troops". */
static Counted counted(int64_t count, const char *thing) {
    Counted words;
    snprintf(words.text, sizeof words.text, "%s %s%s", count ? text_count(count).text : "no", thing,
             count == 1 ? "" : "s");
    return words;
}

static char *star_words(const Cause *cause, const char *rival) {
    const int64_t *numbers = cause->numbers;
    if (cause->kind == CAUSE_EMPTIED) {
        return text_format("you sent %s away from your level %d star, and %s destroyed it %s later",
                           counted(numbers[0], "troop").text, cause->level, rival,
                           counted(numbers[1] ? numbers[1] : 1, "second").text);
    }
    if (!cause->rival) {
        return text_format("a nova emptied your level %d star", cause->level);
    }
    return text_format("%s destroyed your level %d star while you had %s elsewhere", rival,
                       cause->level, counted(numbers[0], "troop").text);
}

static char *growth_words(const Cause *cause, const char *rival) {
    const int64_t *numbers = cause->numbers;
    return text_format(
        "in %s %s built %s and you %s%s%s%s", counted(numbers[3], "second").text, rival,
        counted(numbers[0], "level").text, numbers[1] ? text_count(numbers[1]).text : "none",
        numbers[2] ? ", leaving " : "", numbers[2] ? counted(numbers[2], "troop").text : "",
        numbers[2] ? " unspent" : "");
}

static char *main_clause(const Cause *cause, const char *rival, const char *bystander) {
    const int64_t *numbers = cause->numbers;
    Counted troops = counted(numbers[0], "troop");
    switch (cause->kind) {
    case CAUSE_EMPTIED:
    case CAUSE_OVERRUN:
        return star_words(cause, rival);
    case CAUSE_REPULSED:
        return text_format("you lost %s attacking %s's level %d star, and it held", troops.text,
                           rival, cause->level);
    case CAUSE_FEUD:
        return text_format("you and %s each lost %s to the other, while %s lost %s", rival,
                           troops.text, bystander,
                           numbers[1] ? text_count(numbers[1]).text : "none");
    case CAUSE_BURNED:
        return text_format("you lost %s to novas", troops.text);
    case CAUSE_OUTGROWN:
        return growth_words(cause, rival);
    case CAUSE_FEAST:
        return text_format("you let %s destroy %s of %s's", rival, counted(numbers[0], "star").text,
                           bystander);
    case CAUSE_RACE:
        return text_format("%s scored %s from crowns while you scored %s", rival,
                           counted(numbers[0], "point").text,
                           numbers[1] ? text_count(numbers[1]).text : "none");
    case CAUSE_RESIGNED:
        return text_format("you resigned with %s", counted(numbers[2], "troop").text);
    default:
        return text_format("%s had %s and made %s a beat, to your %s and %s", rival, troops.text,
                           text_count(numbers[1]).text, text_count(numbers[2]).text,
                           text_count(numbers[3]).text);
    }
}

char *cause_words(const Cause *cause, const char *const names[FACTION_SLOTS]) {
    char *clause = main_clause(cause, names[cause->rival], names[cause->bystander]);
    char *words = cause->strayed ? text_format("you sent %s off into the open sky, and %s",
                                               counted(cause->strayed, "troop").text, clause)
                  : cause->fallen
                      ? text_format("%s; %d %sof your stars fell", clause, cause->fallen,
                                    cause_names_a_fall(cause) ? "more " : "")
                      : text_copy(clause);
    free(clause);
    words[0] = (char)toupper((unsigned char)words[0]);
    return words;
}
