#include "audio/synth/event_summary.h"

#include <math.h>

static const float RIVAL_GAIN = 0.6f;

static Listener whole_map(const Sim *sim, Listener listener) {
    Point low = {INT32_MAX, INT32_MAX};
    Point high = {INT32_MIN, INT32_MIN};
    for (int i = 0; i < sim->star_count; i++) {
        Point at = sim->stars[i].at;
        low = (Point){min_i32(low.x, at.x), min_i32(low.y, at.y)};
        high = (Point){max_i32(high.x, at.x), max_i32(high.y, at.y)};
    }
    listener.centre = (Point){(low.x + high.x) / 2, (low.y + high.y) / 2};
    listener.half_width = max_i32(high.x - low.x, high.y - low.y) / 2 + GARRISON_RADIUS * UNIT;
    return listener;
}

static void add_clash(EventSummary *summary, const Event *event, Mark place, float weight) {
    Zone *zone = &summary->zones[(int)((place.pan + 1) / 2 * SUMMARY_ZONES)];
    zone->weight += weight;
    zone->pan += weight * place.pan;
    zone->gain += weight * place.gain;
    zone->factions |= event->factions;
}

static void mark(EventSummary *summary, Moment moment, int faction, Mark place) {
    mark_keep_louder(&summary->marks[moment][faction], place);
}

static void add_end(EventSummary *summary, const Sim *sim, int winner, Listener listener) {
    bool won = listener.faction == 0 || listener.faction == winner;
    if (winner == 0) {
        summary->marks[MOMENT_DEFEAT][listener.faction].gain = 0;
        mark(summary, MOMENT_DRAW, 0, (Mark){.gain = 1});
    } else if (won) {
        mark(summary, MOMENT_VICTORY, winner, (Mark){.gain = 1});
    } else if (sim->factions[listener.faction].present) {
        mark(summary, MOMENT_DEFEAT, listener.faction, (Mark){.gain = 1});
    }
}

static void add_moment(EventSummary *summary, const Sim *sim, const Event *event,
                       Listener listener) {
    bool own = listener.faction != 0 && event->faction == listener.faction;
    bool suffered = listener.faction != 0 && event->victim == listener.faction;
    Mark place = mark_locate(listener, event->at);
    Mark urgent = {.gain = 1, .pan = place.pan};
    place.gain *= own || listener.faction == 0 ? 1 : RIVAL_GAIN;
    switch (event->kind) {
    case EVENT_SPEND:
        place.rise = (float)sim->stars[event->star].progress / (float)sim->cost;
        if (own || listener.faction == 0) {
            mark(summary, MOMENT_SPEND, event->faction, place);
        }
        break;
    case EVENT_HIT:
        place.rise = (float)sim->stars[event->star].damage / (float)sim->cost;
        urgent.rise = place.rise;
        mark(summary, MOMENT_HIT, event->faction, place);
        if (suffered) {
            mark(summary, MOMENT_ALERT, 0, urgent);
        }
        break;
    case EVENT_BUILD:
        mark(summary, MOMENT_BUILD, event->faction, place);
        break;
    case EVENT_UPGRADE:
        place.rise = (float)(event->count - 2) / (MAX_LEVEL - 2);
        mark(summary, MOMENT_UPGRADE, event->faction, place);
        break;
    case EVENT_DESTROY:
        mark(summary, suffered ? MOMENT_LOSS : MOMENT_DESTROY, event->victim,
             suffered ? urgent : place);
        break;
    case EVENT_SEND:
        if (own) {
            mark(summary, MOMENT_SEND, event->faction, urgent);
        }
        break;
    case EVENT_OUT:
        if (!listener.distant && (own || sim->outcome == OUTCOME_PLAYING)) {
            mark(summary, own ? MOMENT_DEFEAT : MOMENT_OUT, event->faction, (Mark){.gain = 1});
        }
        break;
    case EVENT_END:
        if (!listener.distant) {
            add_end(summary, sim, event->faction, listener);
        }
        break;
    case EVENT_WARP:
        mark_keep_louder(&summary->terrain.marks[TERRAIN_WARP], mark_locate(listener, event->at));
        break;
    case EVENT_CLASH:
    case EVENT_NOVA: /* it was heard coming */
        break;
    }
}

void event_summary_add(EventSummary *summary, const Sim *sim, Listener listener) {
    summary->faction = listener.faction;
    summary->terrain.speed = listener.speed;
    bool foreseeing = sim->tick % TICKS_PER_BEAT == TERRAIN_FORESIGHT_TICK;
    if (sim->event_count == 0 && !foreseeing) {
        return;
    }
    if (listener.half_width <= 0) {
        listener = whole_map(sim, listener);
    }
    if (foreseeing) {
        terrain_summary_foresee(&summary->terrain, sim, listener);
    }
    /* Not quite in proportion: the same battle should sound grander with more troops in it. */
    float weight = powf((float)sim->swarm, -0.85f);
    for (int i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        if (event->kind == EVENT_CLASH) {
            add_clash(summary, event, mark_locate(listener, event->at),
                      weight * (float)event->count);
        } else {
            add_moment(summary, sim, event, listener);
        }
    }
}
