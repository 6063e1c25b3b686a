/* `starbeat-profile compare`: whether one saved result is slower than another. */
#pragma once

/* Takes its arguments with its own name first, and returns the exit status. */
int command_compare(int argc, char **argv);
