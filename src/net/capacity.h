/* A rough measure of how many troops a machine can play with, so that a lobby can warn. */
#pragma once

#include "map/map.h"
#include "net/lobby.h"

#define CAPACITY_WARNING "%s's machine may be too slow for this swarm"

/* Times a small battle, which takes some hundredths of a second. */
uint32_t capacity_measure(void);

/* The weakest member who is unlikely to hold the lobby's match, or NOBODY. */
int capacity_weakest(const Lobby *lobby, const Map *map);
