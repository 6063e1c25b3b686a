/* Why a chance fell: of all that a ledger shows, what cost the most. */
#pragma once

#include "review/findings.h"
#include "review/ledger.h"

/* How long before a star falls its garrison's leaving may be to blame, in beats. */
enum { CAUSE_MEMORY = 60 };

/* `sim` is as the ledger's stretch ends. The rival is whoever gained most of the chance. */
Cause cause_find(const Ledger *ledger, const Sim *sim, int32_t rival);

/* One sentence with no full stop, as a new string. `names` are the factions'. */
char *cause_words(const Cause *cause, const char *const names[FACTION_SLOTS]);
