/* cmocka, with the headers that it needs before it, and a scratch folder for each test program. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A folder that is removed at exit. The first call also points the XDG folders into it. */
const char *scratch_folder(void);

/* The path of `name` in that folder. It stays valid for the next 15 calls. */
const char *scratch_path(const char *name);
