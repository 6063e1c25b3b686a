#include "net/host.h"

#include <stdlib.h>

#include "base/text.h"

bool host_set_map(Session *session, const Map *map, Error *error) {
    if (map->size > SHARED_MAP_BYTES) {
        return error_set(error, NULL, 0, "%s is too large to send: the limit is %d kB", map->name,
                         SHARED_MAP_BYTES / 1000);
    }
    int factions = 0;
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        factions |= map->present[f] << f;
    }
    bytes_put_u8(session_message(session, MESSAGE_MAP), (uint8_t)factions);
    bytes_put(&session->message, map->text, map->size);
    session_post(session);
    return true;
}

void host_set_player(Session *session, int32_t faction, int32_t seats, const char *who) {
    char *label = session_label_of(seats ? PLAYER_HUMAN : who);
    Bytes *bytes = session_message(session, MESSAGE_PLAYER);
    bytes_put_u8(bytes, (uint8_t)faction);
    bytes_put_u8(bytes, (uint8_t)seats);
    bytes_put_text(bytes, label);
    session_post(session);
    free(label);
    free(session->players[faction]);
    session->players[faction] = seats ? NULL : text_copy(who);
}

void host_set_swarm(Session *session, int32_t swarm) {
    bytes_put_i32(session_message(session, MESSAGE_SWARM), swarm);
    session_post(session);
}

void host_set_speed(Session *session, int32_t speed) {
    bytes_put_i32(session_message(session, MESSAGE_SPEED), speed);
    session_post(session);
}

void host_begin_round(Session *session, uint64_t seed, int32_t beats) {
    bytes_put_u64(session_message(session, MESSAGE_BEGIN), seed);
    bytes_put_i32(&session->message, beats);
    session_post(session);
}

void host_return_to_lobby(Session *session) {
    session_message(session, MESSAGE_STOP);
    session_post(session);
}
