#include "view/swarm_outlines.h"

#include "sim/terrain/geometry.h"
#include "sim/troops.h"

enum { SAMPLES = 256, MOST_OUTLINES = 64, SLACK = 12 * UNIT };

static const float MARGIN = 7; /* points, which cover the sway with which troops are drawn */

/* Places on screen. */
typedef struct TroopSample {
    Vec at[SAMPLES];
    int count;
} TroopSample;

static bool is_bound_as(TroopRun run, const Group *group) {
    return run.star == group->to.star && goal_duty(run.goal) != DUTY_GARRISON &&
           (goal_duty(run.goal) == DUTY_SPEND) == group->spends &&
           (run.star != NO_STAR || point_within(goal_point(run.goal), group->to.at, UNIT));
}

static void sample_run(TroopSample *sample, const Camera *camera, const Sim *sim,
                       const Group *group, Point middle, int32_t index) {
    TroopRun run = troops_run(sim, group->owner, index);
    int32_t stride = run.count / SAMPLES + 1, next = 0;
    for (int32_t i = 0; i < run.span_count; i++) {
        TroopSpan span = troops_span(sim, group->owner, index, i);
        for (; next < span.count && sample->count < SAMPLES; next += stride) {
            Point at = span_place(&span, next);
            if (point_within(at, middle, group->radius + SLACK)) {
                sample->at[sample->count++] = camera_project(camera, at);
            }
        }
        next = max_i32(next - span.count, 0);
    }
}

/* The direction in which the sample is longest, in turns. */
static float axis_of(const TroopSample *sample, Vec mean) {
    float across = 0, skew = 0;
    for (int i = 0; i < sample->count; i++) {
        Vec off = vec_sub(sample->at[i], mean);
        across += off.x * off.x - off.y * off.y;
        skew += 2 * off.x * off.y;
    }
    return atan2f(skew, across) / 2 / TURN + 0.25f;
}

/* Round ends, with a dashed side between them. */
static void draw_outline(Canvas *canvas, const TroopSample *sample, Colour colour) {
    Vec mean = {0};
    for (int i = 0; i < sample->count; i++) {
        mean = vec_add(mean, vec_scale(sample->at[i], 1.0f / (float)sample->count));
    }
    float axis = axis_of(sample, mean), ends[2] = {0}, radius = 0;
    Vec along = vec_around((Vec){0}, 1, axis);
    for (int i = 0; i < sample->count; i++) {
        Vec off = vec_sub(sample->at[i], mean);
        float ahead = off.x * along.x + off.y * along.y;
        ends[0] = float_max(ends[0], ahead);
        ends[1] = float_max(ends[1], -ahead);
        radius = float_max(radius, fabsf(off.x * along.y - off.y * along.x));
    }
    Vec centres[2];
    for (int end = 0; end < 2; end++) {
        float turn = axis + (float)end / 2;
        centres[end] = vec_around(mean, float_max(ends[end] - radius, 0), turn);
        canvas_arc(canvas, centres[end], radius + MARGIN, 2, turn - 0.19f, 0.38f, colour);
    }
    for (int side = 0; side < 2; side++) {
        float turn = axis + 0.25f + (float)side / 2;
        canvas_dashes(canvas, vec_around(centres[0], radius + MARGIN, turn),
                      vec_around(centres[1], radius + MARGIN, turn), 1.2f, 8, 0,
                      colour_fade(colour, 0.6f));
    }
}

void swarm_outlines_draw(Canvas *canvas, const Camera *camera, const Sim *sim,
                         const Selection *selection, float tick, Colour colour) {
    for (int i = 0; i < min_i32(selection->group_count, MOST_OUTLINES); i++) {
        const Group *group = &selection->groups[i];
        Vec middle = selection_group_place(selection, group, tick);
        TroopSample sample;
        sample.count = 0;
        for (int32_t run = 0; run < troops_run_count(sim, group->owner); run++) {
            if (is_bound_as(troops_run(sim, group->owner, run), group)) {
                sample_run(&sample, camera, sim, group, point_from_vec(middle), run);
            }
        }
        if (sample.count == 0) {
            sample.at[sample.count++] = camera_to_screen(camera, middle);
        }
        draw_outline(canvas, &sample, colour);
    }
}
