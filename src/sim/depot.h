/* Where blocks get their memory. It is taken in slabs and kept until the match ends, so a tick
 * allocates only when there are more troops than ever before. */
#pragma once

#include "sim/engine.h"

/* NULL means too little memory. */
Columns *depot_take(Engine *engine);

void depot_return(Engine *engine, Columns *troops);

/* Frees it all, whether returned or not. */
void depot_free(Engine *engine);
