/* What a misspelt word was meant to be. Offer each known word to a guess, then read `best`. */
#pragma once

typedef struct SpellingGuess {
    const char *typed;
    char best[64]; /* empty if no word was near enough */
    int slips;
} SpellingGuess;

/* A slip is a letter added, lost or changed, or two swapped. Letter case is none. */
void spelling_offer(SpellingGuess *guess, const char *word);
