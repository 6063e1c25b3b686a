/* Where blocks get their memory. It is taken in slabs and kept until the match ends, so a tick
 * allocates only when there are more troops than ever before. */
#pragma once

#include "sim/engine.h"

/* NULL means too little memory. */
Columns *block_pool_take(Engine *engine);

void block_pool_return(Engine *engine, Columns *troops);

/* Frees it all, whether returned or not. */
void block_pool_free(Engine *engine);
