#include "platform/network.h"

#include <winsock2.h>

#include <iphlpapi.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

enum { MOST_ADAPTERS = 64 };

char *network_own_address(void) {
    IP_ADAPTER_INFO *list = memory_new(MOST_ADAPTERS, sizeof *list);
    ULONG size = MOST_ADAPTERS * sizeof *list;
    const IP_ADAPTER_INFO *one = GetAdaptersInfo(list, &size) == NO_ERROR ? list : NULL;
    while (one && one->GatewayList.IpAddress.String[0] <= '0') {
        one = one->Next;
    }
    char *address = text_copy(one ? one->IpAddressList.IpAddress.String : "127.0.0.1");
    free(list);
    return address;
}

char *network_authorities(void) {
    return NULL;
}

void network_allow_connections(int count) {
    (void)count;
}
