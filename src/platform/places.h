/* Where each system keeps programs and a user's files. Each function returns a new string. Private
 * to src/platform. */
#pragma once

#include <stdbool.h>

/* The running program's file, or NULL. */
char *place_of_program(void);

/* The folder that holds every program's settings, or else their data. */
char *place_of_user_files(bool settings);
