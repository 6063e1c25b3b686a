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

/* Makes a write fail once its file is that large, or with 0 no longer. Windows skips the test. */
void limit_file_size(size_t bytes);

/* Skips the test on Windows, where a bot's command is not for sh. */
void needs_unix_shell(void);
