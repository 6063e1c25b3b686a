/* Maps of the 2010 Planet Wars contest: lines of `P x y owner ships growth`. Every planet becomes a
 * star, and the map is centred, turned and scaled but never bent. */
#pragma once

#include "map/design.h"

/* Converts a file's text into a map called `name`. The design is valid unless it adds an error to
 * `problems`, and must be freed either way. */
Design import_planet_wars(const char *text, size_t size, const char *name, Problems *problems);
