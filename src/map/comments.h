/* Which line a comment in a map belongs to, so that it outlives tidying and goes with its star. A
 * comment belongs to the line below it. One that ends a section, with a blank line before the next,
 * belongs to that section. Text here is whole lines, with a blank one wherever the file had a gap.
 */
#pragma once

#include "base/ini_text.h"

/* The comments that belong to a heading or a key. */
typedef struct Remark {
    char *above;  /* whole lines, each ending in a newline, or NULL */
    char *beside; /* or NULL */
} Remark;

enum { MOST_REMARKED_KEYS = 13 };

/* Where a section and each of its keys stood in the file, or 0, and their comments. */
typedef struct Remarks {
    int line, lines[MOST_REMARKED_KEYS];
    Remark heading, keys[MOST_REMARKED_KEYS];
    char *below; /* the lines that end the section, or NULL */
} Remarks;

/* Gives a copy of the struct strings of its own. */
void remarks_own(Remarks *remarks);
void remarks_free(Remarks *remarks);

/* The line of a key or, if it was not given, of the heading. */
int remarks_line(const Remarks *remarks, int key);

/* The comments that have been read since the last other line. Start from zero. */
typedef struct CommentRun {
    const IniLine *first;
    int count;
    int after; /* the number of that other line, or 0 */
} CommentRun;

/* Takes note of any line, once it has been dealt with. */
void comments_pass(CommentRun *run, const IniLine *line);

/* These take from the run, and give a new string or NULL. `next` is the number of the line that
 * follows the run, or 0 at the end of the file. */
char *comments_take_ending(CommentRun *run, int next);
char *comments_take_rest(CommentRun *run, int next);

/* Copies those of the comments above a heading that stand apart from it, such as a banner or a star
 * that was commented out, to the front of `*heir`. Either may be NULL. */
void comments_bequeath(const char *above, char **heir);
