/* One value of a map file, from its line. Each adds its own warning or error to `problems`, and on
 * false leaves the value unchanged. Private to src/map. */
#pragma once

#include "base/ini_text.h"
#include "base/text.h"
#include "map/problems.h"
#include "map/terrain_keys.h"

/* For "%.*s": as much of the author's text as a message quotes. */
#define QUOTE(text) (int)text_utf8_prefix((text), 48), (text)

bool value_read_number(Problems *problems, const IniLine *line, int low, int high, int32_t *number);
bool value_read_flag(Problems *problems, const IniLine *line, bool *flag);
bool value_read(Problems *problems, const IniLine *line, const KeyRule *rule, int32_t *value);
