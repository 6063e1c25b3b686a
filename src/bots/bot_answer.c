#include "bots/bot_answer.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

/* Far outside the world, and well inside a Point. The Sim says what is out of bounds. */
static const double FARTHEST = 1e6;

static int32_t to_steps(const json_t *number) {
    return (int32_t)lround(fmax(-FARTHEST, fmin(json_number_value(number), FARTHEST)) * UNIT);
}

static bool read_whole(const json_t *value, int32_t low, int32_t *number) {
    double real = json_number_value(value);
    if (!json_is_number(value) || real != floor(real) || real < low) {
        return false;
    }
    *number = (int32_t)fmin(real, INT32_MAX);
    return true;
}

/* Reads a list of `size` numbers that starts with x and y. */
static bool read_point(const json_t *list, size_t size, Point *point) {
    for (size_t i = 0; i < size; i++) {
        if (!json_is_number(json_array_get(list, i))) {
            return false;
        }
    }
    *point = (Point){to_steps(json_array_get(list, 0)), to_steps(json_array_get(list, 1))};
    return json_array_size(list) == size;
}

static bool is_given(const json_t *value) {
    return value && !json_is_null(value);
}

static const char *read_rally(const json_t *item, Order *order) {
    const json_t *to = json_object_get(item, "to");
    order->kind = ORDER_RALLY;
    order->to.star = NO_STAR;
    if (!read_whole(json_object_get(item, "rally"), 0, &order->star)) {
        return "\"rally\" must be a star's id";
    }
    if (!json_is_null(to) && !read_whole(to, 0, &order->to.star)) {
        return "a rally's \"to\" must be a star's id, or null";
    }
    return NULL;
}

static bool read_place(const json_t *value, Place *place) {
    place->star = NO_STAR;
    return read_whole(value, 0, &place->star) || read_point(value, 2, &place->at);
}

/* Which troops an order takes. */
static const char *read_source(const json_t *item, BotOrder *read) {
    const json_t *from = json_object_get(item, "from");
    const json_t *bound = json_object_get(item, "bound");
    const json_t *group = json_object_get(item, "group");
    Order *order = &read->order;
    order->kind = ORDER_SEND_GROUP;
    if (read_whole(from, 0, &order->star)) {
        order->kind = ORDER_SEND_GARRISON;
        return NULL;
    }
    if (read_point(from, 3, &order->centre)) {
        order->radius = to_steps(json_array_get(from, 2));
    } else if (is_given(from)) {
        return "\"from\" must be a star's id or [x, y, radius]";
    } else if (is_given(group)) {
        return read_whole(group, 1, &read->group) ? NULL : "\"group\" must be a group's id";
    } else {
        order->radius = 2 * WORLD_LIMIT * UNIT;
    }
    if (!is_given(bound)) {
        order->kind = ORDER_SEND_CIRCLE;
        return NULL;
    }
    return read_place(bound, &order->bound) ? NULL : "\"bound\" must be a star's id or [x, y]";
}

static const char *read_send(const json_t *item, BotOrder *read) {
    const json_t *count = json_object_get(item, "count");
    const json_t *guard = json_object_get(item, "guard");
    Order *order = &read->order;
    const char *fault = read_source(item, read);
    if (fault) {
        return fault;
    }
    if (!read_place(json_object_get(item, "to"), &order->to)) {
        return "\"to\" must be a star's id or [x, y]";
    }
    order->count = ALL_TROOPS;
    if (is_given(count) && !read_whole(count, 1, &order->count)) {
        return "\"count\" must be a whole number from 1 up";
    }
    order->guard = json_is_true(guard);
    return is_given(guard) && !json_is_boolean(guard) ? "\"guard\" must be true or false" : NULL;
}

static const char *read_order(const json_t *item, BotOrder *read) {
    bool resigns = json_is_true(json_object_get(item, "resign"));
    bool rallies = is_given(json_object_get(item, "rally"));
    int kinds = resigns + rallies + is_given(json_object_get(item, "from"));
    bool turns =
        is_given(json_object_get(item, "group")) || is_given(json_object_get(item, "bound"));
    if (kinds > 1 || (kinds == 0 && !turns)) {
        return "an order is an object with one of \"from\", \"group\", \"bound\", \"rally\" and "
               "\"resign\": true";
    }
    if (resigns) {
        read->order.kind = ORDER_RESIGN;
        return NULL;
    }
    return rallies ? read_rally(item, &read->order) : read_send(item, read);
}

/* "group" and "bound" are unknown to an order that makes no use of them. */
static bool has_unknown_key(const json_t *item, const BotOrder *read) {
    static const char *const keys[] = {"from", "to", "count", "guard", "rally", "resign"};
    size_t known = read->order.kind == ORDER_SEND_GROUP;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        known += json_object_get(item, keys[i]) != NULL;
    }
    return known < json_object_size(item);
}

bool bot_answer_parse(BotAnswer *answer, const char *line, size_t size, int32_t faction,
                      Error *error) {
    json_error_t cause;
    json_t *list = json_loadb(line, size, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, &cause);
    if (!json_is_array(list)) {
        error_set(error, NULL, 0, "its answer is not a JSON list of orders%s%s", list ? "" : ": ",
                  list ? "" : cause.text);
        json_decref(list);
        return false;
    }
    int items = (int)json_array_size(list);
    answer->count = min_i32(items, MAX_ORDERS_PER_BEAT);
    answer->excess = items - answer->count;
    answer->unknown_key = false;
    answer->orders =
        memory_reserve(answer->orders, &answer->capacity, answer->count, sizeof *answer->orders);
    for (int i = 0; i < answer->count; i++) {
        const json_t *item = json_array_get(list, i);
        BotOrder *read = &answer->orders[i];
        *read = (BotOrder){.order = {.faction = faction}};
        read->fault = read_order(item, read);
        answer->unknown_key |= !read->fault && has_unknown_key(item, read);
    }
    json_decref(list);
    return true;
}

void bot_answer_free(BotAnswer *answer) {
    free(answer->orders);
    *answer = (BotAnswer){0};
}
