#include "platform/network.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/resource.h>

#include "base/text.h"

char *network_own_address(void) {
    char text[INET_ADDRSTRLEN] = "127.0.0.1";
    struct ifaddrs *list = NULL;
    if (getifaddrs(&list) == 0) {
        for (const struct ifaddrs *one = list; one; one = one->ifa_next) {
            if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET &&
                (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
                inet_ntop(AF_INET, &((struct sockaddr_in *)one->ifa_addr)->sin_addr, text,
                          sizeof text);
                break;
            }
        }
        freeifaddrs(list);
    }
    return text_copy(text);
}

char *network_authorities(void) {
    return NULL;
}

void network_allow_connections(int count) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = (rlim_t)count < limit.rlim_max ? (rlim_t)count : limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}
