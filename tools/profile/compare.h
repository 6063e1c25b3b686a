/* `starbeat-profile compare`: whether one saved result is slower than another. */
#pragma once

#include "base/command_line.h"

extern const Command compare_command;
