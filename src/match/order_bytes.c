#include "match/order_bytes.h"

static void put_point(Bytes *bytes, Point point) {
    bytes_put_i32(bytes, point.x);
    bytes_put_i32(bytes, point.y);
}

static void put_place(Bytes *bytes, Place place) {
    bytes_put_u16(bytes, (uint16_t)place.star);
    if (place.star == NO_STAR) {
        put_point(bytes, place.at);
    }
}

void order_write(Bytes *bytes, const Order *order) {
    bytes_put_u8(bytes, (uint8_t)order->kind);
    bytes_put_u8(bytes, (uint8_t)order->faction);
    if (order->kind == ORDER_RESIGN) {
        return;
    }
    if (order->kind == ORDER_RALLY) {
        bytes_put_u16(bytes, (uint16_t)order->star);
        bytes_put_u16(bytes, (uint16_t)order->to.star);
        return;
    }
    if (order->kind == ORDER_SEND_GARRISON) {
        bytes_put_u16(bytes, (uint16_t)order->star);
    } else {
        put_point(bytes, order->centre);
        bytes_put_i32(bytes, order->radius);
    }
    if (order->kind == ORDER_SEND_GROUP) {
        put_place(bytes, order->bound);
    }
    put_place(bytes, order->to);
    bytes_put_i32(bytes, order->count);
    bytes_put_u8(bytes, order->guard);
}

static Point read_point(Reader *reader) {
    int32_t x = reader_i32(reader);
    return (Point){x, reader_i32(reader)};
}

static int32_t read_star(Reader *reader) {
    return (int16_t)reader_u16(reader);
}

static Place read_place(Reader *reader) {
    int32_t star = read_star(reader);
    return star == NO_STAR ? place_point(read_point(reader)) : place_star(star);
}

Order order_read(Reader *reader) {
    uint8_t kind = reader_u8(reader);
    reader->failed |= kind > ORDER_RESIGN;
    Order order = {.kind = reader->failed ? ORDER_RESIGN : (OrderKind)kind};
    order.faction = reader_u8(reader);
    if (order.kind == ORDER_RESIGN) {
        return order;
    }
    if (order.kind == ORDER_RALLY) {
        order.star = read_star(reader);
        order.to.star = read_star(reader);
        return order;
    }
    if (order.kind == ORDER_SEND_GARRISON) {
        order.star = read_star(reader);
    } else {
        order.centre = read_point(reader);
        order.radius = reader_i32(reader);
    }
    if (order.kind == ORDER_SEND_GROUP) {
        order.bound = read_place(reader);
    }
    order.to = read_place(reader);
    order.count = reader_i32(reader);
    order.guard = reader_u8(reader) != 0;
    return order;
}
