#include "map/code.h"

#define ZLIB_CONST
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/memory.h"
#include "map/design.h"

static const char prefix[] = "sb2_", link_mark[] = "#map=";
static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
enum { PREFIX_LENGTH = sizeof prefix - 1, LONGEST_LINK = 2048, RAW_DEFLATE = -MAX_WBITS };

/* Every code was packed against these bytes, so they never change. */
static const Bytef dictionary[] =
    "[pack]\n[constellation The \n[level \ncode = sb2_\nafter = \nseat = 1\nrivals = easy, normal, "
    "hard\nswarm = 10\npar = \npoints = \ncrown = yes\ncopy = no\n\n[nova \nradius = \nangle = "
    "\nevery = \nkills = \nempties = yes\n\n[wormhole \n\n[wall \nx1 = \ny1 = \nx2 = \ny2 = \nopen "
    "= \nshut = \nshift = \norbit = \norbit_x = \norbit_y = your rival stars and the "
    "mirror\nsymmetry = kaleidoscope\nsymmetry = rotate2\n[map]\nformat = 2\nname = [map]\nformat "
    "= 1\nname = \nauthor = \nabout = \nsymmetry = rotate3\n\n[star home]\nx = 0\ny = 0\nowner = "
    "1\nlevel = 2\ntroops = 100\n\n[star hub]\nx = -\ny = -\nmax_level = 3\n\n[star ";

static void insist(int status, int wanted) {
    if (status != wanted) {
        memory_exhausted();
    }
}

static uint32_t checksum(const void *bytes, size_t size) {
    return (uint32_t)crc32(0, bytes, (uInt)size);
}

static Bytes squeeze(const char *text, size_t size) {
    z_stream stream = {.next_in = (const Bytef *)text, .avail_in = (uInt)size};
    insist(deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, RAW_DEFLATE, MAX_MEM_LEVEL,
                        Z_DEFAULT_STRATEGY),
           Z_OK);
    insist(deflateSetDictionary(&stream, dictionary, sizeof dictionary - 1), Z_OK);
    Bytes packed = {0};
    bytes_put_u32(&packed, checksum(text, size));
    stream.avail_out = (uInt)deflateBound(&stream, (uLong)size);
    stream.next_out = bytes_extend(&packed, stream.avail_out);
    insist(deflate(&stream, Z_FINISH), Z_STREAM_END);
    packed.size -= stream.avail_out;
    deflateEnd(&stream);
    return packed;
}

char *code_make(const char *text, size_t size) {
    Bytes packed = squeeze(text, size), code = {0};
    bytes_put(&code, prefix, PREFIX_LENGTH);
    for (size_t bit = 0; bit < 8 * packed.size; bit += 6) {
        unsigned pair = (unsigned)packed.data[bit / 8] << 8 |
                        (bit / 8 + 1 < packed.size ? packed.data[bit / 8 + 1] : 0);
        bytes_put_u8(&code, (uint8_t)alphabet[pair >> (10 - bit % 8) & 63]);
    }
    bytes_put_u8(&code, 0);
    bytes_free(&packed);
    return (char *)code.data;
}

/* What chat programs and text editors put round a code. */
static bool is_wrapping(uint8_t letter) {
    return letter && strchr(" \t\r\n`\"'<>\xEF\xBB\xBF", letter);
}

/* The bytes from the prefix on. A later release's prefix has another digit. */
static Reader find_code(const uint8_t *bytes, size_t size) {
    Reader reader = reader_of(bytes, size);
    while (reader.left && is_wrapping(*reader.data)) {
        reader_take(&reader, 1);
    }
    const uint8_t *mark =
        reader.left ? memmem(reader.data, reader.left < LONGEST_LINK ? reader.left : LONGEST_LINK,
                             link_mark, strlen(link_mark))
                    : NULL;
    if (mark && *reader.data != '#' && memchr(reader.data, '/', (size_t)(mark - reader.data)) &&
        !memchr(reader.data, ' ', (size_t)(mark - reader.data)) &&
        !memchr(reader.data, '\n', (size_t)(mark - reader.data))) {
        reader_take(&reader, (size_t)(mark - reader.data) + strlen(link_mark));
    }
    reader.failed = reader.left < PREFIX_LENGTH || memcmp(reader.data, prefix, 2) != 0 ||
                    reader.data[2] < '2' || reader.data[2] > '9' || reader.data[3] != '_';
    return reader;
}

bool code_is(const void *bytes, size_t size) {
    return !find_code(bytes, size).failed;
}

const char *code_among_words(const char *message, size_t *length) {
    const char *code = strstr(message, prefix);
    *length = code ? strspn(code, alphabet) : 0;
    return code;
}

static bool from_letters(Reader letters, Bytes *packed) {
    unsigned held = 0, bits = 0;
    while (letters.left) {
        uint8_t letter = reader_u8(&letters);
        const char *place = letter ? strchr(alphabet, letter) : NULL;
        if (!place && !is_wrapping(letter)) {
            return false;
        }
        if (place) {
            held = held << 6 | (unsigned)(place - alphabet);
            bits += 6;
        }
        if (bits >= 8) {
            bits -= 8;
            bytes_put_u8(packed, (uint8_t)(held >> bits));
            held &= (1U << bits) - 1;
        }
    }
    return held == 0 && bits < 6;
}

/* Fills up to `limit` + 1 bytes. False unless the stream is whole, and all that there is. */
static bool unpack(Reader packed, int window, size_t limit, Bytes *out) {
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.left};
    insist(inflateInit2(&stream, window), Z_OK);
    if (window == RAW_DEFLATE) {
        insist(inflateSetDictionary(&stream, dictionary, sizeof dictionary - 1), Z_OK);
    }
    int status = Z_OK;
    while (status == Z_OK && out->size <= limit) {
        size_t room = limit + 1 - out->size;
        stream.avail_out = (uInt)(room < 16384 ? room : 16384);
        stream.next_out = bytes_extend(out, stream.avail_out);
        status = inflate(&stream, Z_NO_FLUSH);
        out->size -= stream.avail_out;
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END && stream.avail_in == 0 && out->size <= limit;
}

char *code_read(const void *bytes, size_t size, const char *source, size_t *text_size,
                Error *error) {
    Reader letters = find_code(bytes, size);
    const uint8_t *start = letters.failed ? NULL : reader_take(&letters, PREFIX_LENGTH);
    if (start && memcmp(start, prefix, PREFIX_LENGTH) != 0) {
        error_set(error, source, 0, "this code comes from a newer Starbeat; update the game");
        return NULL;
    }
    Bytes packed = {0}, text = {0};
    bool sound = start && size <= CARD_SIZE_LIMIT && from_letters(letters, &packed);
    Reader reader = reader_of(packed.data, packed.size);
    uint32_t expected = reader_u32(&reader);
    sound = sound && !reader.failed && unpack(reader, RAW_DEFLATE, MAP_SIZE_LIMIT, &text) &&
            checksum(text.data, text.size) == expected;
    bytes_free(&packed);
    if (!sound) {
        error_set(error, source, 0,
                  text.size > MAP_SIZE_LIMIT || size > CARD_SIZE_LIMIT
                      ? "the code holds over 1 MiB, which is the limit for a map"
                      : "the code is damaged or cut short; copy the whole of it again");
        bytes_free(&text);
        return NULL;
    }
    *text_size = text.size;
    bytes_put_u8(&text, 0);
    return (char *)text.data;
}

static const char png_signature[] = "\x89PNG\r\n\x1A\n", keyword[] = "starbeat";
enum { SIGNATURE_LENGTH = 8, HEADER_END = SIGNATURE_LENGTH + 25 };

bool card_is(const void *bytes, size_t size) {
    return size >= 4 && memcmp(bytes, png_signature, 4) == 0;
}

Bytes card_make(const void *png, size_t size, const char *code) {
    Bytes card = {0};
    bytes_put(&card, png, HEADER_END);
    bytes_put_u32(&card, __builtin_bswap32((uint32_t)(sizeof keyword + strlen(code))));
    size_t start = card.size;
    bytes_put(&card, "tEXt", 4);
    bytes_put(&card, keyword, sizeof keyword);
    bytes_put(&card, code, strlen(code));
    bytes_put_u32(&card, __builtin_bswap32(checksum(card.data + start, card.size - start)));
    bytes_put(&card, (const char *)png + HEADER_END, size - HEADER_END);
    return card;
}

/* A picture editor that saves a card again may compress its text, which then comes as zTXt. */
static bool take_passenger(const uint8_t *chunk, size_t length, Bytes *code) {
    bool plain = memcmp(chunk, "tEXt", 4) == 0;
    if ((!plain && memcmp(chunk, "zTXt", 4) != 0) || length <= sizeof keyword ||
        memcmp(chunk + 4, keyword, sizeof keyword) != 0 || code->data) {
        return true;
    }
    Reader text = reader_of(chunk + 4 + sizeof keyword, length - sizeof keyword);
    if (plain) {
        bytes_put(code, text.data, text.left);
        return true;
    }
    return reader_u8(&text) == 0 && unpack(text, MAX_WBITS, (size_t)2 * MAP_SIZE_LIMIT, code);
}

char *card_read(const void *bytes, size_t size, const char *source, size_t *text_size,
                Error *error) {
    Reader reader = reader_of(bytes, size);
    const uint8_t *signature = reader_take(&reader, SIGNATURE_LENGTH);
    bool sound = signature && memcmp(signature, png_signature, SIGNATURE_LENGTH) == 0;
    Bytes code = {0};
    for (bool ended = false; sound && !ended;) {
        size_t length = __builtin_bswap32(reader_u32(&reader));
        const uint8_t *chunk = length < size ? reader_take(&reader, 4 + length) : NULL;
        uint32_t expected = __builtin_bswap32(reader_u32(&reader));
        sound = chunk && !reader.failed && checksum(chunk, 4 + length) == expected &&
                take_passenger(chunk, length, &code);
        ended = sound && memcmp(chunk, "IEND", 4) == 0;
    }
    char *text = NULL;
    if (!sound) {
        error_set(error, source, 0, "the card is damaged or cut short; ask for it again");
    } else if (!code.size) {
        error_set(error, source, 0,
                  "this picture carries no map; if it was a card, a site or a program has stripped "
                  "it, so ask for the file itself or the code");
    } else {
        text = code_read(code.data, code.size, source, text_size, error);
    }
    bytes_free(&code);
    return text;
}
