/* The keys of a map's [map] and [star] sections, which its reader and its writer both follow. */
#pragma once

#include "base/key_table.h"

/* Their records are a Design and a DesignStar. */
extern const KeyTable map_table, star_table;
