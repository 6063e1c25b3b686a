/* The map editor. Under model/ is the map being edited, with no window: things, the draft and its
 * edits, the file, and what is worked out from the map. Under screen/ is what the map maker sees
 * and touches, which calls the model and is never called by it. */
#pragma once

#include "editor/model/document.h"
#include "ui/app.h"

/* Starts on a new map. */
Screen *editor_screen_new(App *app);

/* Starts on an open document, which it takes over. */
Screen *editor_screen_create(App *app, Document document);
