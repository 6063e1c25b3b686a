/* The map editor's screen. */
#pragma once

#include "editor/document.h"
#include "ui/app.h"

/* Starts on a new map. */
Screen *editor_screen_new(App *app);

/* Starts on an open document, which it takes over. */
Screen *editor_screen_create(App *app, Document document);
