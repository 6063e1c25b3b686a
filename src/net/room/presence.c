#include "net/room/presence.h"

/* How far behind the horizon a machine is, in seconds. */
static const double HERE_BEHIND = 1, SLOW_BEHIND = 1.4, BACK_BEHIND = 3, AWAY_BEHIND = 8;

bool presence_is_awaited(const Room *room, int member) {
    const Person *person = &room->people[member];
    return !person->said_goodbye && room->now < person->heard + RETURN_SECONDS;
}

/* In lockstep a cut connection costs nothing but time, so it is given some to come back; and
 * so is a machine that is still placing its troops. */
static Presence judge(const Room *room, const Person *person, Presence was) {
    bool running = lobby_is_running(&room->lobby), lockstep = running && !room->lobby.clocked;
    double patience = lockstep && room->horizon == 0 ? RETURN_SECONDS : PATIENCE_SECONDS;
    if (person->said_goodbye || room->now > person->heard + patience ||
        (person->peer == NO_PEER && !lockstep)) {
        return PRESENCE_AWAY;
    }
    if (!running || lockstep || person->behind < HERE_BEHIND) {
        return PRESENCE_HERE;
    }
    if (person->behind > (was == PRESENCE_AWAY ? BACK_BEHIND : AWAY_BEHIND)) {
        return PRESENCE_AWAY;
    }
    return person->behind > SLOW_BEHIND || was == PRESENCE_AWAY ? PRESENCE_SLOW : was;
}

static bool may_lead(const Room *room, int member) {
    return member != NOBODY && room_is_player(room, member) &&
           member_is_present(&room->lobby.members[member]);
}

/* The first lobby waits for its host. After that the lead is theirs whenever they are there. */
static int choose_leader(const Room *room) {
    if (room->lobby.round == 0 || may_lead(room, HOST)) {
        return HOST;
    }
    int leader = room->lobby.leader;
    for (int i = 0; i < ROOM_PEOPLE && !may_lead(room, leader); i++) {
        leader = i;
    }
    return may_lead(room, leader) ? leader : NOBODY;
}

void presence_judge(Room *room) {
    Lobby *lobby = &room->lobby;
    bool attended[FACTION_SLOTS] = {0}, window = false;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        Member *member = &lobby->members[i];
        if (member->presence) {
            member->presence = judge(room, &room->people[i], member->presence);
            attended[member->faction] |=
                lobby->clocked ? member_is_present(member) : presence_is_awaited(room, i);
            window |= may_lead(room, i) && room->people[i].keeps_time;
        }
    }
    lobby->leader = choose_leader(room);
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        lobby->held[f] = lobby->players[f][0] && !attended[f];
    }
    lobby->clocked |= window;
    /* With no window, nobody would be left to end a pause. */
    if (!window && lobby->leader != NOBODY && !may_lead(room, lobby->paused_by)) {
        lobby->paused_by = NOBODY;
    }
}
