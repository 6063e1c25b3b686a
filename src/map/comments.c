#include "map/comments.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static void own(char **text) {
    *text = *text ? text_copy(*text) : NULL;
}

static void release(char **text) {
    free(*text);
}

static void for_each_string(Remarks *remarks, void (*visit)(char **)) {
    visit(&remarks->heading.above);
    visit(&remarks->heading.beside);
    visit(&remarks->below);
    for (int key = 0; key < MOST_REMARKED_KEYS; key++) {
        visit(&remarks->keys[key].above);
        visit(&remarks->keys[key].beside);
    }
}

void remarks_own(Remarks *remarks) {
    for_each_string(remarks, own);
}

void remarks_free(Remarks *remarks) {
    for_each_string(remarks, release);
}

int remarks_line(const Remarks *remarks, int key) {
    return remarks->lines[key] ? remarks->lines[key] : remarks->line;
}

void comments_pass(CommentRun *run, const IniLine *line) {
    if (line->kind != INI_COMMENT) {
        *run = (CommentRun){.after = line->number};
    } else if (run->count++ == 0) {
        run->first = line;
    }
}

static char *take(CommentRun *run, int count, int next) {
    if (count == 0) {
        return NULL;
    }
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    for (const IniLine *line = run->first; line < run->first + count; line++) {
        int following = line + 1 < run->first + count ? line[1].number : next;
        fprintf(out, "%s\n%s", line->comment, following > line->number + 1 ? "\n" : "");
    }
    run->first += count;
    run->count -= count;
    return text_stream_end(&stream);
}

char *comments_take_ending(CommentRun *run, int next) {
    int touching = 0;
    while (touching < run->count && run->first[touching].number == run->after + 1 + touching) {
        touching++;
    }
    return next == run->after + 1 + touching ? NULL : take(run, touching, 0);
}

char *comments_take_rest(CommentRun *run, int next) {
    return take(run, run->count, next);
}

void comments_bequeath(const char *above, char **heir) {
    const char *end = NULL;
    for (const char *gap = above; gap && (gap = strstr(gap, "\n\n")); gap += 2) {
        end = gap + 2;
    }
    if (end) {
        char *both = text_format("%.*s%s", (int)(end - above), above, *heir ? *heir : "");
        free(*heir);
        *heir = both;
    }
}
