/* What the pages of the menu share: a heading with a way back, and a way to lay out rows. */
#pragma once

#include "ui/app.h"

/* Draws the heading, pops the screen if its Back button is clicked, and returns the room that is
 * left. */
Box page_begin(App *app, const char *title);

/* The same, but it only tells whether Back was clicked. */
Box page_begin_staying(App *app, const char *title, bool *leaves);

/* The place for a button at the other end of the heading. */
Box page_corner(const App *app);

/* Cuts a second column of that `width` off the right of `room`, or upright one of that `height` off
 * the bottom. */
Box page_aside(const App *app, Box *room, float width, float height, float gap);

/* A box of this size in the middle of the canvas, or as much of it as there is room for. */
Box page_sheet(const App *app, float width, float height);

/* The inside of a panel: `margin` from its edge, or less on a phone. */
Box page_inside(const App *app, Box panel, float margin);

/* How many rows of at least `height` there is room for, and never none. */
float page_rows(Box room, float height);

/* A screen's `input` that leaves it on Escape or the controller's B. */
void page_input(Screen *screen, App *app, const Input *input);

/* A `destroy` for a screen that holds nothing else to free. */
void page_destroy(Screen *screen, App *app);

/* Darkens everything drawn so far. */
void page_dim(App *app, float share);

/* These cut a strip off one side of `room`, and then a gap, and return the strip. */
Box cut_top(Box *room, float height, float gap);
Box cut_bottom(Box *room, float height, float gap);
Box cut_left(Box *room, float width, float gap);
Box cut_right(Box *room, float width, float gap);

/* Draws text that is made to fit `box`, level with its middle. */
void page_text(Canvas *canvas, Box box, float size, Colour colour, Align align, const char *text);

/* Draws a few words on a dark plate, so that they can be read over a map. */
void page_tag(Canvas *canvas, Vec centre, Colour colour, const char *text);

/* Draws a paragraph that is made to fit `box`, from its top. */
void page_paragraph(Canvas *canvas, Box box, float size, Colour colour, const char *text);
