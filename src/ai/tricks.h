/* The ruses that people use against an AI, for scripts that ask for them. */
#pragma once

#include "ai/turn.h"

/* Plays at most one of the script's tricks, if its moment has come. */
void tricks_play(AiTurn *turn);
