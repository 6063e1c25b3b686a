/* What the game expects of the C library, and Windows lacks. The build puts this ahead of every
 * file. Strings are UTF-8 here as everywhere, because the program's manifest says so. */
#pragma once

#define _FILE_OFFSET_BITS 64
#define _POSIX_THREAD_SAFE_FUNCTIONS 200112L
#define _USE_MATH_DEFINES
#define WIN32_LEAN_AND_MEAN
#define NOGDI

#include <stdio.h>

void *memmem(const void *bytes, size_t size, const void *sought, size_t length);
char *strcasestr(const char *text, const char *sought);
char *strndup(const char *text, size_t limit);
char *strsep(char **rest, const char *separators);
int setenv(const char *name, const char *value, int replace);
int unsetenv(const char *name);
FILE *open_memstream(char **text, size_t *size);

/* For the modes r, w and a. The file is always binary, and others may delete it meanwhile. */
FILE *libc_fopen(const char *path, const char *mode);
int libc_fclose(FILE *file);
#define fopen libc_fopen
#define fclose libc_fclose
