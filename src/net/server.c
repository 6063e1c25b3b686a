#include "net/server.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/network.h"

enum { OWN_HOST_CONNECTIONS = 4 * ROOM_PEOPLE };

static void send_to_peer(void *context, int peer, const uint8_t *data, size_t size) {
    Server *server = context;
    if (peer == SERVER_OWN_PEER) {
        bytes_put_block(&server->for_own_host, data, size);
    } else {
        sockets_send(server->sockets, peer, data, size);
    }
}

static void close_peer(void *context, int peer) {
    if (peer != SERVER_OWN_PEER) {
        sockets_close(((Server *)context)->sockets, peer);
    }
}

static void on_opened(void *context, int id) {
    hub_connect(((Server *)context)->hub, id, clock_seconds());
}

static void on_received(void *context, int id, const uint8_t *data, size_t size) {
    hub_receive(((Server *)context)->hub, id, data, size, clock_seconds());
}

static void on_closed(void *context, int id, const char *why) {
    (void)why;
    hub_disconnect(((Server *)context)->hub, id, clock_seconds());
}

static const char *find_page(void *context, const char *path, const char **type) {
    return site_find(&((Server *)context)->site, path, type);
}

Server *server_create(const ServerSetup *setup, Error *error) {
    Server *server = memory_new(1, sizeof *server);
    bool own = setup->for_own_host;
    server->hub =
        hub_create((HubOutput){server, send_to_peer, close_peer}, own ? SERVER_OWN_PEER : -1);
    server->site = site_open(setup->site);
    if (setup->site && !site_exists(&server->site)) {
        error_set(error, setup->site, 0, "no browser build is there; tools/package/web makes one");
        server_destroy(server);
        return NULL;
    }
    SocketEvents events = {
        .context = server,
        .largest_message = own ? GUEST_MESSAGE_BYTES : HOST_MESSAGE_BYTES,
        .opened = on_opened,
        .received = on_received,
        .closed = on_closed,
        .page = find_page,
        .no_page = "There is no page here. If this is the link to a room, start Starbeat, choose "
                   "<i>Play together</i> and <i>Join</i>, and paste it there."};
    server->sockets = sockets_listen(setup->address, setup->port,
                                     own ? OWN_HOST_CONNECTIONS : MOST_PEERS, events, error);
    if (!server->sockets) {
        server_destroy(server);
        return NULL;
    }
    bool everywhere = strcmp(setup->address, "0.0.0.0") == 0 || strcmp(setup->address, "::") == 0;
    char *host = everywhere ? network_own_address() : NULL;
    snprintf(server->address.host, sizeof server->address.host, "%s", host ? host : setup->address);
    server->address.port = sockets_port(server->sockets);
    free(host);
    return server;
}

void server_destroy(Server *server) {
    if (server) {
        sockets_destroy(server->sockets);
        hub_destroy(server->hub);
        site_free(&server->site);
        bytes_free(&server->for_own_host);
        free(server);
    }
}

void server_serve(Server *server, double seconds) {
    sockets_serve(server->sockets, seconds);
    hub_update(server->hub, clock_seconds());
}

bool server_is_private(const Server *server) {
    const char *host = server->address.host;
    return strncmp(host, "127.", 4) == 0 || strcmp(host, "::1") == 0 ||
           strcmp(host, "localhost") == 0;
}
