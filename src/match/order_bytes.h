/* An order as bytes, in a replay and on the network. docs/formats.md lays them out. */
#pragma once

#include "base/bytes.h"
#include "sim/order.h"

void order_write(Bytes *bytes, const Order *order);

/* Whether the order is legal is for the Sim to say, when its time comes. */
Order order_read(Reader *reader);
