/* The roll call of devices, which the game no longer takes. */
#pragma once

#include <stdint.h>

/* A digest of the devices that are plugged in. */
uint64_t output_roster(void);
