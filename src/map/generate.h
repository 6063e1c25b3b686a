/* The generator is in its own folder. */
#pragma once

#include "map/generate/generate.h"
