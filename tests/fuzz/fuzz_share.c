/* Codes, cards and packs. Any text survives being a code, and a pack that is accepted reads the
 * same once it is rewritten. */
#include "fuzz.h"
#include "map/code.h"
#include "map/source.h"
#include "share/pack.h"

static void rewrite(const Pack *pack) {
    Error error;
    char *text = pack_write(pack);
    Pack *again = pack_parse(text, strlen(text), "fuzz.ini", &error);
    assert(again && again->level_count == pack->level_count &&
           again->constellation_count == pack->constellation_count);
    pack_destroy(again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    Source source;
    if (!source_from_bytes(&source, data, size, "fuzz", &error)) {
        return 0;
    }
    size_t length = 0;
    char *code = code_make(source.text, source.size);
    char *text = code_read(code, strlen(code), "fuzz", &length, &error);
    assert(text && length == source.size && memcmp(text, source.text, length) == 0);
    Pack *pack = pack_parse(text, length, "fuzz.ini", &error);
    if (pack && pack_gather(pack, &error)) {
        rewrite(pack);
    }
    pack_destroy(pack);
    free(text);
    free(code);
    source_free(&source);
    return 0;
}
