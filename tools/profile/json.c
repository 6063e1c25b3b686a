/* The results as JSON. Its keys are a promise: add to them, and change none. */
#include "result.h"

#include <jansson.h>

#include "report.h"

static json_t *phases_json(const Result *result) {
    json_t *phases = json_object();
    for (int phase = 0; phase < PHASE_COUNT_OF; phase++) {
        json_object_set_new(phases, phase_name((Phase)phase), json_real(result->phases[phase]));
    }
    json_object_set_new(phases, "players", json_real(result->players));
    return phases;
}

static json_t *work_json(const Work *work) {
    return json_pack("{sI sI sI sI sI sI sI sI}", "moved", (json_int_t)work->moved, "tiles_swept",
                     (json_int_t)work->tiles_swept, "contested", (json_int_t)work->contested,
                     "counted", (json_int_t)work->counted, "cancelled", (json_int_t)work->cancelled,
                     "allocations", (json_int_t)work->allocations, "all_threads",
                     (json_int_t)work->all_threads, "busiest_thread",
                     (json_int_t)work->busiest_thread);
}

static json_t *peers_json(const Result *result) {
    json_t *peers = json_object();
    for (int kind = 0; kind < PEER_KINDS; kind++) {
        const PeerFigure *peer = &result->peers[kind];
        if (peer->verdict != PEER_NOT_RUN) {
            json_object_set_new(peers, peer_name((PeerKind)kind),
                                json_pack("{sf sb sb}", "ns_per_troop", peer->nanoseconds,
                                          "too_slow", peer->verdict == PEER_TOO_SLOW, "wrong",
                                          peer->verdict == PEER_WRONG));
        }
    }
    return peers;
}

static json_t *if_measured(double figure) {
    return figure > 0 ? json_real(figure) : json_null();
}

static json_t *samples_json(const Samples *samples) {
    json_t *list = json_array();
    for (int i = 0; i < samples->count; i++) {
        json_array_append_new(list, json_real(samples->values[i]));
    }
    return list;
}

/* The seed is text, since many readers of JSON would round so long a number. */
static json_t *input_json(const Input *input) {
    return json_pack("{ss* ss* so* ss*}", "seed", *input->seed ? input->seed : NULL, "map",
                     *input->map ? input->map : NULL, "beats",
                     input->beats ? json_integer(input->beats) : NULL, "replay",
                     *input->replay ? input->replay : NULL);
}

static json_t *result_json(const Result *result) {
    json_t *object =
        json_pack("{ss si si ss si sI sf sI sI}", "scene", scene_name(result->which.scene),
                  "troops", result->which.troops, "threads", result->which.threads, "path",
                  result->path, "swarm", result->swarm, "ticks", (json_int_t)result->ticks,
                  "mean_troops", result->mean_troops, "peak_troops",
                  (json_int_t)result->peak_troops, "peak_bytes", (json_int_t)result->peak_bytes);
    json_object_update_new(object,
                           json_pack("{sf so sf sf sf sf so}", "ns_per_troop", result->cost,
                                     "phases", phases_json(result), "median_ms", result->median_ms,
                                     "p99_ms", result->p99_ms, "worst_ms", result->worst_ms,
                                     "spike", result->spike, "work", work_json(&result->work)));
    json_object_update_new(object,
                           json_pack("{so so so so so}", "collision_ns_per_troop",
                                     if_measured(result->collision), "peers", peers_json(result),
                                     "draw_ms", if_measured(result->draw_ms), "sdl_points_ms",
                                     if_measured(result->points_ms), "sdl_opaque_points_ms",
                                     if_measured(result->opaque_points_ms)));
    json_object_update_new(object, json_pack("{ss so so so so}", "simd", simd_name(result->simd),
                                             "samples", samples_json(&result->costs.samples),
                                             "spread", report_spread(&result->costs.samples),
                                             "draw_samples", samples_json(&result->draws.samples),
                                             "draw_spread", report_spread(&result->draws.samples)));
    json_object_update_new(object, json_pack("{so so}", "noise", samples_json(&result->noise),
                                             "input", input_json(&result->input)));
    return object;
}

char *json_report(const Results *results, const Targets *targets) {
    json_t *cases = json_array();
    for (int i = 0; i < results->count; i++) {
        json_array_append_new(cases, result_json(&results->items[i]));
    }
    json_t *judged = json_array();
    for (const Target *target = targets->items; target < targets->items + targets->count;
         target++) {
        json_array_append_new(judged,
                              json_pack("{ss ss ss sb}", "measure", target->measure, "target",
                                        target->aim, "found", target->found, "met", target->met));
    }
    json_t *report = report_origin();
    json_object_update_new(report, json_pack("{so so}", "cases", cases, "targets", judged));
    return report_text(report);
}
