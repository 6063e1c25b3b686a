#include "editor/model/clipboard.h"

#include <string.h>

#include "editor/model/edits.h"

char *clipboard_copy(const Draft *draft) {
    Design part = edit_extract(draft);
    char *text = design_write(&part);
    design_free(&part);
    return text;
}

bool clipboard_paste(Draft *draft, const char *text, Error *error) {
    Problems problems = {0};
    Design part = design_read(text, strlen(text), &problems);
    bool pasted = false;
    if (part.count + part.piece_count == 0) {
        error_set(error, NULL, 0, "There are no stars to paste. Select some, and press Ctrl+C.");
    } else if (problems.errors) {
        problems_summarise(&problems, ERROR_NO_FILE, 1, error);
        error_drop_file(error);
    } else {
        pasted = edit_insert(draft, &part, true) ||
                 error_set(error, NULL, 0, "The map has no room for so much more.");
    }
    design_free(&part);
    problems_free(&problems);
    return pasted;
}
