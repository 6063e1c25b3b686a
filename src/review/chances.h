/* Each side's chance of winning a match as it stands. */
#pragma once

#include "ai/judge.h"
#include "match/match.h"
#include "review/findings.h"

/* The atlas that chances are judged on. */
Atlas *chances_atlas(const Match *match);

WinChances chances_now(Atlas *atlas, Match *match);
