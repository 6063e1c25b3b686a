#include "match/journal.h"

#include <stdlib.h>

#include "base/memory.h"
#include "map/map.h"
#include "match/replay_format.h"

enum { USUAL_ORDERS = 16384, USUAL_HASHES = 7200 };

void journal_reserve(Journal *journal) {
    journal->orders = memory_reserve(journal->orders, &journal->order_capacity, USUAL_ORDERS,
                                     sizeof *journal->orders);
    journal->hashes = memory_reserve(journal->hashes, &journal->hash_capacity, USUAL_HASHES,
                                     sizeof *journal->hashes);
}

void journal_free(Journal *journal) {
    free(journal->orders);
    free(journal->hashes);
    *journal = (Journal){0};
}

void journal_add_order(Journal *journal, int32_t tick, const Order *order) {
    journal->orders = memory_reserve(journal->orders, &journal->order_capacity,
                                     journal->order_count + 1, sizeof *journal->orders);
    journal->orders[journal->order_count++] = (TimedOrder){tick, *order};
}

void journal_add_hash(Journal *journal, uint64_t hash) {
    journal->hashes = memory_reserve(journal->hashes, &journal->hash_capacity,
                                     journal->hash_count + 1, sizeof *journal->hashes);
    journal->hashes[journal->hash_count++] = hash;
}

void journal_copy(Journal *journal, const Journal *from, int orders, int32_t tick) {
    for (int i = 0; i < orders; i++) {
        journal_add_order(journal, from->orders[i].tick, &from->orders[i].order);
    }
    for (int i = 0; i < replay_hashes_by(tick); i++) {
        journal_add_hash(journal, from->hashes[i]);
    }
}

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

static void put_order(Bytes *bytes, const Order *order) {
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

/* Puts the orders that were given before tick `limit` and are not yet written. */
static void put_orders(JournalWriter *writer, const Journal *journal, int32_t limit) {
    int32_t start = replay_hash_tick(writer->hashes - 1);
    for (; writer->orders < journal->order_count; writer->orders++) {
        const TimedOrder *timed = &journal->orders[writer->orders];
        if (timed->tick >= limit) {
            break;
        }
        bytes_put_u8(writer->chunks.bytes, (uint8_t)(timed->tick - start));
        put_order(writer->chunks.bytes, &timed->order);
    }
}

void journal_write_head(JournalWriter *writer, Bytes *bytes, const MatchSetup *setup) {
    *writer = (JournalWriter){.chunks = chunk_start_file(bytes, &REPLAY_FORMAT)};
    chunk_begin(&writer->chunks, REPLAY_HEAD);
    bytes_put_u64(bytes, setup->seed);
    bytes_put_i32(bytes, setup->swarm);
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        bytes_put_text(bytes, setup->players[f]);
    }
    bytes_put_text(bytes, setup->tag);
    bytes_put_text(bytes, setup->map->name);
    bytes_put_block(bytes, setup->map->text, setup->map->size);
    chunk_end(&writer->chunks);
}

void journal_write_beats(JournalWriter *writer, const Journal *journal) {
    for (; writer->hashes < journal->hash_count; writer->hashes++) {
        chunk_begin(&writer->chunks, REPLAY_BEAT);
        bytes_put_u64(writer->chunks.bytes, journal->hashes[writer->hashes]);
        put_orders(writer, journal, replay_hash_tick(writer->hashes));
        chunk_end(&writer->chunks);
    }
}

void journal_write_end(JournalWriter *writer, const Journal *journal, const Sim *sim) {
    Bytes *bytes = writer->chunks.bytes;
    journal_write_beats(writer, journal);
    chunk_begin(&writer->chunks, REPLAY_END);
    bytes_put_i32(bytes, sim->tick);
    bytes_put_i32(bytes, (int32_t)sim->outcome);
    bytes_put_i32(bytes, sim->winner);
    bytes_put_u64(bytes, sim_hash(sim));
    put_orders(writer, journal, sim->tick + 1);
    chunk_end(&writer->chunks);
}
