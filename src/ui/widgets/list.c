/* The list widget. It scrolls by whole rows. */
#include <stdio.h>

#include "ui/widgets/widgets.h"

static const float BAR_WIDTH = 14;

typedef struct ListGrid {
    Box box; /* of the items, without the scroll bar */
    int columns, rows, shown_rows;
} ListGrid;

static ListGrid grid_of(Box box, const List *list) {
    ListGrid grid = {.box = box, .columns = max_i32(list->columns, 1)};
    grid.rows = (list->count + grid.columns - 1) / grid.columns;
    grid.shown_rows = max_i32((int)(box.h / list->row_height + 0.01f), 1);
    grid.box.w -= grid.rows > grid.shown_rows ? BAR_WIDTH : 0;
    return grid;
}

static Box item_box(const ListGrid *grid, const List *list, int index) {
    int row = index / grid->columns - list->first_row;
    float width = grid->box.w / (float)grid->columns;
    return box_inset((Box){grid->box.x + width * (float)(index % grid->columns),
                           grid->box.y + list->row_height * (float)row, width, list->row_height},
                     2);
}

/* A step off the edge is left unused, and so moves the focus to the next widget. */
static int stepped(Widgets *widgets, Contact contact, const ListGrid *grid, const List *list) {
    int at = list->selected;
    int column = at % grid->columns;
    int row = at / grid->columns;
    int page = grid->columns * grid->shown_rows;
    if (column > 0 && interaction_step(widgets, contact, STEP_LEFT)) {
        at--;
    } else if (column + 1 < grid->columns && at + 1 < list->count &&
               interaction_step(widgets, contact, STEP_RIGHT)) {
        at++;
    } else if (row > 0 && interaction_step(widgets, contact, STEP_UP)) {
        at -= grid->columns;
    } else if (row + 1 < grid->rows && interaction_step(widgets, contact, STEP_DOWN)) {
        at += grid->columns;
    } else if (interaction_step(widgets, contact, STEP_PAGE_UP)) {
        at = max_i32(at - page, 0);
    } else if (interaction_step(widgets, contact, STEP_PAGE_DOWN)) {
        at += page;
    }
    return min_i32(at, list->count - 1);
}

static void scroll(Widgets *widgets, Contact contact, Box box, const ListGrid *grid, List *list) {
    if (contact.id && box_contains(box, widgets->pointer)) {
        list->wheel += widgets->wheel;
        list->first_row -= (int)list->wheel;
        list->wheel -= truncf(list->wheel);
    }
    if (contact.held && widgets->pressed) {
        list->pressed_row = list->first_row;
    }
    if (contact.held && !widgets->by_touch && widgets->pressed_at.x >= grid->box.x + grid->box.w) {
        float share = (widgets->pointer.y - box.y) / box.h;
        list->first_row = (int)lroundf(share * (float)grid->rows - (float)grid->shown_rows / 2);
    } else if (contact.held && widgets->dragged) {
        float rows = (widgets->pressed_at.y - widgets->pointer.y) / list->row_height;
        list->first_row = list->pressed_row + (int)lroundf(rows);
    }
    if (list->revealed != list->selected + 1 && list->selected >= 0) {
        int row = list->selected / grid->columns;
        list->first_row = clamp_i32(list->first_row, row - grid->shown_rows + 1, row);
        list->revealed = list->selected + 1;
    }
    list->first_row = clamp_i32(list->first_row, 0, max_i32(grid->rows - grid->shown_rows, 0));
}

static void draw_bar(Canvas *canvas, Box box, const ListGrid *grid, const List *list) {
    float x = box.x + box.w - 5;
    float row = (box.h - 12) / (float)grid->rows;
    float top = box.y + 6 + row * (float)list->first_row;
    canvas_line(canvas, (Vec){x, box.y + 6}, (Vec){x, box.y + box.h - 6}, 3,
                colour_fade(COLOUR_EDGE, 0.6f));
    canvas_line(canvas, (Vec){x, top}, (Vec){x, top + row * (float)grid->shown_rows}, 3,
                COLOUR_TEXT_DIM);
}

/* Draws the items in view, and returns the one under the pointer, or -1. */
static int draw_items(Widgets *widgets, Contact contact, const ListGrid *grid, const List *list) {
    int first = list->first_row * grid->columns;
    int end = min_i32(first + grid->shown_rows * grid->columns, list->count);
    int under = -1;
    for (int i = first; i < end; i++) {
        Box item = item_box(grid, list, i);
        under = contact.id && box_contains(box_inset(item, -2), widgets->pointer) ? i : under;
        if (i == list->selected) {
            widget_ground(widgets, item, BUTTON_SELECTED, contact.focused);
        } else if (i == under && widgets->pointing) {
            widget_ground(widgets, item, BUTTON_PLAIN, false);
        }
        list->draw_item(list->context, widgets->canvas, item, i);
        /* An area of no size only gives the item's place to the trace. */
        char name[48];
        snprintf(name, sizeof name, "%s %d", list->name, i);
        interaction_cover(widgets, (Box){box_centre(item).x, box_centre(item).y, 0, 0}, name);
    }
    return under;
}

ListResult widget_list(Widgets *widgets, Box box, List *list) {
    if (list->count == 0) {
        interaction_cover(widgets, box, "");
        return LIST_IDLE;
    }
    Contact contact = interaction_add(widgets, box, list->name);
    list->row_height = float_max(list->row_height, widgets->least);
    ListGrid grid = grid_of(box, list);
    int before = list->selected;
    list->selected = stepped(widgets, contact, &grid, list);
    scroll(widgets, contact, box, &grid, list);
    int under = draw_items(widgets, contact, &grid, list);
    if (grid.rows > grid.shown_rows) {
        draw_bar(widgets->canvas, box, &grid, list);
    }
    bool tapped = contact.tapped && !widgets->dragged && under >= 0;
    list->tapped = tapped;
    list->selected = tapped ? under : list->selected;
    if (list->selected != before) {
        interaction_cue(widgets, box, CUE_FOCUS);
        return LIST_SELECTED;
    }
    if (list->selected >= 0 &&
        ((tapped && widgets->clicks >= 2) || interaction_step(widgets, contact, STEP_ACCEPT))) {
        interaction_cue(widgets, box, CUE_CONFIRM);
        return LIST_CHOSEN;
    }
    return LIST_IDLE;
}
