#include "base/problems.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

__attribute__((format(printf, 4, 0))) static Problem *
add(Problems *problems, bool warning, int line, const char *format, va_list values) {
    problems->errors += !warning;
    if (problems->count > MAX_PROBLEMS) {
        return &problems->items[MAX_PROBLEMS];
    }
    char text[600] = "there are more problems; mend those above first";
    if (problems->count < MAX_PROBLEMS) {
        vsnprintf(text, sizeof text, format, values);
        text[text_utf8_prefix(text, sizeof text)] = '\0';
    }
    problems->items =
        memory_reserve(problems->items, &problems->capacity, problems->count + 1, sizeof(Problem));
    problems->items[problems->count] = (Problem){warning, line, -1, -1, text_copy(text), 0};
    return &problems->items[problems->count++];
}

Problem *problems_error(Problems *problems, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    Problem *problem = add(problems, false, line, format, values);
    va_end(values);
    return problem;
}

Problem *problems_warn(Problems *problems, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    Problem *problem = add(problems, true, line, format, values);
    va_end(values);
    return problem;
}

/* An insertion sort, because problems on one line must keep their order. */
void problems_sort(Problems *problems) {
    for (int i = 1; i < problems->count && i < MAX_PROBLEMS; i++) {
        Problem moved = problems->items[i];
        int at = i;
        for (; at > 0 && problems->items[at - 1].line > moved.line; at--) {
            problems->items[at] = problems->items[at - 1];
        }
        problems->items[at] = moved;
    }
}

char *problem_describe(const Problem *problem, const char *file) {
    return text_format("%s:%d: %s%s", file, problem->line > 0 ? problem->line : 1,
                       problem->warning ? "warning: " : "", problem->text);
}

void problems_print(const Problems *problems, const char *file) {
    for (int i = 0; i < problems->count; i++) {
        char *line = problem_describe(&problems->items[i], file);
        fprintf(stderr, "%s\n", line);
        free(line);
    }
}

void problems_free(Problems *problems) {
    for (int i = 0; i < problems->count; i++) {
        free(problems->items[i].text);
    }
    free(problems->items);
    *problems = (Problems){0};
}

bool problems_pass(const Problems *problems, const char *file, Error *error) {
    for (int i = 0; i < problems->count; i++) {
        if (!problems->items[i].warning) {
            return error_set(error, file, problems->items[i].line, "%s", problems->items[i].text);
        }
    }
    return !problems->errors || error_set(error, file, 0, "it has too many problems to list");
}

void problems_summarise(const Problems *problems, const char *file, int most, Error *error) {
    size_t used = 0;
    int told = 0;
    for (int i = 0; i < problems->count && told < most; i++) {
        if (problems->items[i].warning) {
            continue;
        }
        char *line = problem_describe(&problems->items[i], file);
        if (told == 0 || used + strlen(line) + 80 < sizeof error->text) {
            snprintf(error->text + used, sizeof error->text - used, "%s%s", told ? "\n" : "", line);
            used = strlen(error->text);
            told++;
        } else {
            most = told;
        }
        free(line);
    }
    if (told < problems->errors) {
        snprintf(error->text + used, sizeof error->text - used,
                 " (and %d more: `starbeat map check` lists them all)", problems->errors - told);
    }
}
