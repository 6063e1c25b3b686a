/* What the game asks of the page around it. web/bridge.js passes each call on to web/page. */
#pragma once

#include <stdbool.h>

void page_js_start(void);
void page_js_new_canvas(void);
bool page_js_emulates_graphics(void);
bool page_js_is_touched(void);
bool page_js_grow_heap(double size); /* false if the browser refuses */
void page_js_files_changed(void);
bool page_js_is_storing(void);
bool page_js_storage_failed(void);
bool page_js_storage_is_full(void);
int page_js_lock(const char *path);
void page_js_unlock(int lock);
void page_js_download(const char *path);
void page_js_pick_files(void);
bool page_js_may_connect(const char *url);
void page_js_show_room(const char *link, bool asks);
void page_js_message_came(void);
bool page_js_copy(const char *text);
void page_js_set_fullscreen(bool fullscreen);
bool page_js_is_fullscreen(void);
void page_js_keep_awake(bool awake);
void page_js_place_field(int top, int height);

/* Sound is timed in frames of the browser's own clock. */
bool page_js_sound_runs(void);
double page_js_sound_frame(void);
int page_js_sound_latency(void);
void page_js_sound_play(const float *pairs, int count, double frame);
