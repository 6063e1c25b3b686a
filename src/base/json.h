/* What every JSON report needs besides Jansson. When memory runs out, the program exits. */
#pragma once

#include <stdio.h>

struct json_t;

/* Hands an item over to a list. */
void json_append(struct json_t *list, struct json_t *item);

/* A string of any bytes, such as a path's. Those that are not UTF-8 become question marks. */
struct json_t *json_label(const char *text);

/* Releases an object, and returns it as a new string of one line, with no newline. */
char *json_line(struct json_t *object);

/* Prints a report as one line, with reals to so many digits, and releases it. */
void json_print(struct json_t *report, int digits, FILE *out);
