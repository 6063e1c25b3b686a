/* A page is told nothing of the network, and its sockets need nothing else of it. */
#include "platform/network.h"

#include "base/text.h"

char *network_own_address(void) {
    return text_copy("127.0.0.1");
}
