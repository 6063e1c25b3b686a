#include "platform/network.h"

#include <winsock2.h>

#include <iphlpapi.h>
#include <mbedtls/x509_crt.h>
#include <stdlib.h>
#include <wincrypt.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/file.h"
#include "platform/paths.h"

enum { MOST_ADAPTERS = 64, AUTHORITIES_SIZE_LIMIT = 1 << 24 };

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

/* One that Mbed TLS cannot read would spoil the whole list. */
static void print_if_readable(FILE *out, const BYTE *bytes, DWORD length) {
    mbedtls_x509_crt parsed;
    mbedtls_x509_crt_init(&parsed);
    DWORD size = 2 * length + 128;
    char *text = memory_new(size, 1);
    if (mbedtls_x509_crt_parse_der(&parsed, bytes, length) == 0 &&
        CryptBinaryToStringA(bytes, length, CRYPT_STRING_BASE64HEADER, text, &size)) {
        fputs(text, out);
    }
    free(text);
    mbedtls_x509_crt_free(&parsed);
}

/* Windows fetches most roots only when one of its own programs first needs them. */
static void print_shipped(FILE *out) {
    size_t size = 0;
    Error error;
    char *path = path_shipped("authorities.pem");
    char *text = file_read(path, AUTHORITIES_SIZE_LIMIT, &size, &error);
    mbedtls_x509_crt all;
    mbedtls_x509_crt_init(&all);
    if (text && mbedtls_x509_crt_parse(&all, (const unsigned char *)text, size + 1) >= 0) {
        for (const mbedtls_x509_crt *one = &all; one; one = one->next) {
            print_if_readable(out, one->raw.p, (DWORD)one->raw.len);
        }
    }
    mbedtls_x509_crt_free(&all);
    free(text);
    free(path);
}

char *network_authorities(void) {
    const char *path = getenv("SSL_CERT_FILE");
    size_t size = 0;
    Error error;
    char *named = path ? file_read(path, AUTHORITIES_SIZE_LIMIT, &size, &error) : NULL;
    if (named) {
        return named;
    }
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    print_shipped(out);
    HCERTSTORE store = CertOpenSystemStoreA(0, "ROOT");
    for (const CERT_CONTEXT *one = NULL;
         store && (one = CertEnumCertificatesInStore(store, one));) {
        print_if_readable(out, one->pbCertEncoded, one->cbCertEncoded);
    }
    CertCloseStore(store, 0);
    return text_stream_end(&stream);
}

void network_allow_connections(int count) {
    (void)count;
}
