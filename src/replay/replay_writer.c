#include "replay/replay_writer.h"

#include "map/map.h"
#include "match/order_bytes.h"
#include "replay/replay_format.h"

/* Puts the orders that were given before tick `limit` and are not yet written. */
static void put_orders(ReplayWriter *writer, const OrderLog *log, int32_t limit) {
    int32_t start = log_hash_tick(writer->hashes - 1);
    for (; writer->orders < log->order_count; writer->orders++) {
        const TimedOrder *timed = &log->orders[writer->orders];
        if (timed->tick >= limit) {
            break;
        }
        bytes_put_u8(writer->chunks.bytes, (uint8_t)(timed->tick - start));
        order_write(writer->chunks.bytes, &timed->order);
    }
}

void replay_write_head(ReplayWriter *writer, Bytes *bytes, MatchSetup setup) {
    *writer = (ReplayWriter){.chunks = chunk_start_file(bytes, &REPLAY_FORMAT)};
    chunk_begin(&writer->chunks, REPLAY_HEAD);
    bytes_put_u64(bytes, setup.seed);
    bytes_put_i32(bytes, setup.swarm);
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        bytes_put_text(bytes, setup.players[f]);
    }
    bytes_put_text(bytes, setup.tag);
    bytes_put_text(bytes, setup.map->name);
    bytes_put_block(bytes, setup.map->text, setup.map->size);
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        bytes_put_i32(bytes, setup.extra_troops[f]);
    }
    chunk_end(&writer->chunks);
}

void replay_write_beats(ReplayWriter *writer, const OrderLog *log) {
    for (; writer->hashes < log->hash_count; writer->hashes++) {
        chunk_begin(&writer->chunks, REPLAY_BEAT);
        bytes_put_u64(writer->chunks.bytes, log->hashes[writer->hashes]);
        put_orders(writer, log, log_hash_tick(writer->hashes));
        chunk_end(&writer->chunks);
    }
}

void replay_write_end(ReplayWriter *writer, const OrderLog *log, const Sim *sim) {
    Bytes *bytes = writer->chunks.bytes;
    replay_write_beats(writer, log);
    chunk_begin(&writer->chunks, REPLAY_END);
    bytes_put_i32(bytes, sim->tick);
    bytes_put_i32(bytes, (int32_t)sim->outcome);
    bytes_put_i32(bytes, sim->winner);
    bytes_put_u64(bytes, sim_hash(sim));
    put_orders(writer, log, sim->tick + 1);
    chunk_end(&writer->chunks);
}
