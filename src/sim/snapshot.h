/* A whole Sim as bytes, for saves: little-endian fields, 16 bytes a troop, laid out
 * in docs/formats.md. Equal states give equal bytes. */
#pragma once

#include <stddef.h>

#include "base/byte_stream.h"
#include "sim/sim.h"

size_t snapshot_size(const Sim *sim);

/* The most troops that a snapshot of this size can hold. */
int64_t snapshot_troops(size_t size);

/* Passes on snapshot_size() bytes, and allocates nothing. */
void snapshot_pour(const Sim *sim, ByteSink sink);

/* Rebuilds the Sim of a match that began from `setup`. The bytes are not trusted: if they are no
 * legal state of that match, or memory runs out, it returns NULL and sets `fault`. */
Sim *snapshot_draw(const SimSetup *setup, ByteSource *source, const char **fault);
