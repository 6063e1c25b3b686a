/* What the system knows of the network, besides its sockets. */
#pragma once

#include <stddef.h>

/* The address by which others on the local network reach this machine, as a new string. */
char *network_own_address(void);

/* The authorities that the system trusts, as a new PEM text, or NULL where the TLS library finds
 * them by itself. Either way $SSL_CERT_FILE names others. */
char *network_authorities(void);

/* Lets the program have so many connections, if the system allows. */
void network_allow_connections(int count);
