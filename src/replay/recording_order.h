/* The order in which the replays of a folder were recorded, as a list of their names beside them.
 * Their dates cannot tell it, since a clock may be wrong. Hold the folder's lock to change it. */
#pragma once

/* The list, as a new string. It is empty if there is none. */
char *recording_order_load(const char *folder);

/* A number that is greater for a later replay, and 0 for one that is not listed. */
int recording_order_place(const char *order, const char *path);

/* Puts a replay last, and drops the names of those that have left its folder. */
void recording_order_add(const char *path);
