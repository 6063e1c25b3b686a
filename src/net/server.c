#include "net/server.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/network.h"

enum { OWN_ROOM_CONNECTIONS = 96 };

/* With many rooms, their messages are gathered for so long, to be read in one round. */
static const double GATHER_SECONDS_A_ROOM = 20e-6;

static void send_to_peer(void *context, int peer, const uint8_t *data, size_t size) {
    sockets_send(((Server *)context)->sockets, peer, data, size);
}

static void close_peer(void *context, int peer) {
    sockets_close(((Server *)context)->sockets, peer);
}

static void on_opened(void *context, int id) {
    hub_connect(((Server *)context)->hub, id, clock_seconds());
}

static void on_received(void *context, int id, const uint8_t *data, size_t size) {
    hub_receive(((Server *)context)->hub, id, data, size, clock_seconds());
}

static void on_closed(void *context, int id, const char *why) {
    (void)why;
    hub_disconnect(((Server *)context)->hub, id);
}

static const char *find_page(void *context, const char *path, const char **type) {
    return site_find(&((Server *)context)->site, path, type);
}

Server *server_create(const ServerSetup *setup, Error *error) {
    Server *server = memory_new(1, sizeof *server);
    server->hub = hub_create((HubOutput){server, send_to_peer, close_peer}, setup->only_code);
    server->site = site_open(setup->site);
    if (setup->site && !site_exists(&server->site)) {
        error_set(error, setup->site, 0, "no browser build is there; tools/package/web makes one");
        server_destroy(server);
        return NULL;
    }
    SocketEvents events = {
        .context = server,
        .largest_message = MESSAGE_BYTES,
        .opened = on_opened,
        .received = on_received,
        .closed = on_closed,
        .page = find_page,
        .no_page = "There is no page here. If this is the link to a room, start Starbeat, choose "
                   "<i>Play together</i> and <i>Join</i>, and paste it there."};
    server->sockets =
        sockets_listen(setup->address, setup->port,
                       setup->only_code ? OWN_ROOM_CONNECTIONS : MOST_PEERS, events, error);
    if (!server->sockets) {
        server_destroy(server);
        return NULL;
    }
    bool everywhere = strcmp(setup->address, "0.0.0.0") == 0 || strcmp(setup->address, "::") == 0;
    char *host = everywhere ? network_own_address() : NULL;
    snprintf(server->address.host, sizeof server->address.host, "%s", host ? host : setup->address);
    server->address.port = sockets_port(server->sockets);
    server->nearby = server->address;
    if (everywhere) {
        snprintf(server->nearby.host, sizeof server->nearby.host, "%s",
                 strchr(setup->address, ':') ? "::1" : SERVER_DEFAULT_ADDRESS);
    }
    free(host);
    return server;
}

void server_destroy(Server *server) {
    if (!server) {
        return;
    }
    if (atomic_exchange(&server->runs_apart, false)) {
        thread_join(server->thread);
    }
    hub_destroy(server->hub);
    sockets_destroy(server->sockets);
    site_free(&server->site);
    free(server);
}

void server_serve(Server *server) {
    double next = hub_update(server->hub, clock_seconds());
    sockets_serve(server->sockets, next - clock_seconds());
    double gather =
        fmin((hub_room_count(server->hub) - 1) * GATHER_SECONDS_A_ROOM, next - clock_seconds());
    if (gather > 0) {
        clock_sleep(gather);
    }
}

static void *run(void *context) {
    Server *server = context;
    while (server->runs_apart) {
        server_serve(server);
    }
    return NULL;
}

bool server_run_apart(Server *server, Error *error) {
    server->runs_apart = true;
    if (!thread_start(&server->thread, run, server)) {
        server->runs_apart = false;
    }
    return server->runs_apart || error_set(error, NULL, 0, "there is no thread for the room");
}

bool server_is_private(const Server *server) {
    const char *host = server->address.host;
    return strncmp(host, "127.", 4) == 0 || strcmp(host, "::1") == 0 ||
           strcmp(host, "localhost") == 0;
}
