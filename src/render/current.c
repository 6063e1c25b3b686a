#include "render/current.h"

/* Long waves push along their crests, which bends; short ones across them, which gathers. */
static const struct {
    float length, heading, push, push_heading; /* in units and turns */
    float ticks;                               /* for one cycle */
} WAVES[CURRENT_WAVES] = {{151, 0.07f, 6.0f, 0.30f, 610},
                          {97, 0.40f, 5.0f, 0.61f, -470},
                          {53, 0.72f, 3.3f, 0.80f, 390},
                          {37, 0.04f, 2.5f, 0.00f, -310}};

Current current_at(double tick) {
    Current current;
    for (int i = 0; i < CURRENT_WAVES; i++) {
        Vec way =
            vec_around((Vec){0, 0}, 65536 / (CURRENT_GRAIN * WAVES[i].length), WAVES[i].heading);
        Vec push =
            vec_around((Vec){0, 0}, 16 * CURRENT_GRAIN * WAVES[i].push, WAVES[i].push_heading);
        int32_t phase = (int32_t)(fmod(tick / WAVES[i].ticks, 1) * 65536);
        current.waves[i] = (Wave){(int16_t)way.x, (int16_t)way.y, (int16_t)phase, (int16_t)push.x,
                                  (int16_t)push.y};
    }
    return current;
}

Vec current_carry(const Current *current, Vec world) {
    for (int i = 0; i < CURRENT_LONG_WAVES; i++) {
        Wave wave = current->waves[i];
        float angle = (world.x * wave.across + world.y * wave.up) * CURRENT_GRAIN + wave.phase;
        float turn = (float)(int16_t)(int32_t)angle / 32768;
        float height = turn * (1 - fabsf(turn)) * (4.0f / (16 * CURRENT_GRAIN));
        world = (Vec){world.x + height * wave.push_x, world.y + height * wave.push_y};
    }
    return world;
}
