/* What the cursor says of a proposal. */
#pragma once

#include "command/proposal.h"
#include "ui/format.h"

typedef struct ProposalWords {
    ShortText action;  /* "build, 100" */
    ShortText detail;  /* "120 troops go · 0:11" */
    ShortText verdict; /* "20 to spare", or empty */
    ShortText warning; /* "a nova burns them in 0:04", or empty */
    Verdict tone;
} ProposalWords;

ProposalWords proposal_words(const Proposal *proposal);

const char *verb_name(Verb verb);
