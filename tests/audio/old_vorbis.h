/* A valid Vorbis file of a kind that only the earliest encoders made. Its sound is seeded noise. */
#pragma once

/* Writes 48 kHz stereo with residue type 0, and that type of floor. */
void old_vorbis_write(const char *path, int floor_type);
