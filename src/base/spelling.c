#include "base/spelling.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static int least(int a, int b) {
    return a < b ? a : b;
}

/* More than `budget` if there are more. */
static int count_slips(const char *a, const char *b, int budget) {
    while (*a && strncasecmp(a, b, 1) == 0) {
        a++;
        b++;
    }
    if (!*a && !*b) {
        return 0;
    }
    if (budget == 0) {
        return 1;
    }
    int best = count_slips(a + (*a != 0), b + (*b != 0), budget - 1);
    best = *a ? least(best, count_slips(a + 1, b, budget - 1)) : best;
    best = *b ? least(best, count_slips(a, b + 1, budget - 1)) : best;
    if (*a && *b && a[0] == b[1] && a[1] == b[0]) {
        best = least(best, count_slips(a + 2, b + 2, budget - 1));
    }
    return best + 1;
}

void spelling_offer(SpellingGuess *guess, const char *word) {
    size_t length = strlen(word);
    int budget = length > 3 ? 2 : 0;
    int slips = count_slips(guess->typed, word, budget);
    if (slips <= budget && length < sizeof guess->best && (!*guess->best || slips < guess->slips)) {
        snprintf(guess->best, sizeof guess->best, "%s", word);
        guess->slips = slips;
    }
}
