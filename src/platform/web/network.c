/* A page is told nothing of the network, and the browser sees to TLS. */
#include "platform/network.h"

#include "base/text.h"

char *network_own_address(void) {
    return text_copy("127.0.0.1");
}

char *network_authorities(void) {
    return NULL;
}

void network_allow_connections(int count) {
    (void)count;
}
