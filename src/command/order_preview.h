/* An order worked out in full before it is given: which troops go, when and by which way, and what
 * will come of it. The cursor's words, the flights that are drawn and the orders themselves all
 * come from one OrderPreview, so they cannot disagree. */
#pragma once

#include "command/selection.h"
#include "command/verb.h"
#include "match/plan.h"
#include "predict/estimate.h"

typedef enum Verdict {
    VERDICT_NONE, /* there is no job to succeed or fail at */
    VERDICT_ENOUGH,
    VERDICT_CLOSE,
    VERDICT_TOO_FEW,
} Verdict;

/* Start from zero, and reuse it: it keeps its memory. */
typedef struct OrderPreview {
    Verb verb;
    Place to;       /* `at` is filled in for a star too */
    int32_t troops; /* that go; for a rally, the stars that it is set on */
    int32_t faction;
    SendOptions options;
    Path path;
    int32_t tick;
    Sender *senders; /* that go, the nearest first; for a job that waits, all that might */
    int sender_count, sender_capacity;

    int32_t level;       /* to which the star is to be raised, or 0 */
    Need need;           /* for that, or to hold the star against what is coming */
    Need ruin;           /* to destroy an enemy's star */
    int32_t lacking;     /* the guards that the faction's own star needs against what is coming */
    int32_t spare;       /* the troops that are likely to be left when the job is done */
    int32_t lands;       /* the tick at which the last sender gets there, or NEVER */
    int32_t emptied;     /* the tick soon after that at which a nova empties the star, or NEVER */
    bool waits;          /* it is a job that cannot go yet */
    bool follows;        /* and that is because another must go first */
    int32_t leaves;      /* the first tick at which its way is safe */
    int32_t holds;       /* the troops that it keeps from later jobs; 0 if it cannot start */
    bool besieged;       /* it leaves out the troops of a star under attack */
    const char *refusal; /* why just enough is nobody, or NULL */
} OrderPreview;

/* Works out sending the selection to a place. The selection must have followed `groups`, a survey
 * of this tick. */
void order_preview_make(OrderPreview *preview, const Sim *sim, const GroupList *groups,
                        const Plans *plans, const Selection *selection, Place to,
                        SendOptions options, const Path *path);

/* The same for the waiting job with this index. It takes no troops from a star under attack. */
void order_preview_resume(OrderPreview *preview, const Sim *sim, const GroupList *groups,
                          const Plans *plans, int32_t faction, int32_t index);

void order_preview_free(OrderPreview *preview);

/* Whether it sets or ends the rally of the selected star with this index. */
bool order_preview_rallies(const OrderPreview *preview, const Selection *selection, const Sim *sim,
                           int32_t star);

/* How its troops measure up to one of its needs. */
Verdict order_preview_verdict(const OrderPreview *preview, Need need);

/* The troops at a star that are kept for a timed launch, or for one of the earlier waiting jobs. */
int32_t plans_hold(const Plans *plans, int32_t earlier, int32_t star);
