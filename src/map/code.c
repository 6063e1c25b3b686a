#include "map/code.h"

#define ZLIB_CONST
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/ini_text.h"
#include "base/memory.h"
#include "base/message.h"
#include "map/design.h"

static const char prefix[] = "sb2_", link_mark[] = "#map=";
static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
enum { PREFIX_LENGTH = sizeof prefix - 1, RAW_DEFLATE = -MAX_WBITS };

/* A message may quote a code in part before it gives it whole. */
enum { MOST_TRIES = 16, LONGEST_PACKED = MAP_SIZE_LIMIT + MAP_SIZE_LIMIT / 64 };
enum { LONGEST_SPEAKER = 64 };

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

/* Where the letters of the next code start, after `from` in a plain message, or NULL. A later
 * release's prefix has another digit, which goes to `version`. A phone may give it a capital. */
static const char *next_code(const char *plain, const char *from, char *version) {
    for (const char *start = strpbrk(from, "sS"); start; start = strpbrk(start + 1, "sS")) {
        char head[PREFIX_LENGTH] = "";
        const char *at = start;
        for (int i = 0; i < PREFIX_LENGTH && *at; i++) {
            at += *at == '\n' || *at == *MESSAGE_SEAM;
            head[i] = *at;
            at += *at != '\0';
        }
        if ((start == plain || !isalnum((uint8_t)start[-1])) && head[1] == prefix[1] &&
            head[2] >= prefix[2] && head[2] <= '9' && head[3] == prefix[3]) {
            *version = head[2];
            return at;
        }
    }
    return NULL;
}

/* A pack holds codes, and a map may mention one. */
static bool is_game_file(const void *bytes, size_t size) {
    static const char *const marks[][2] = {{"map", "format"}, {"map", "name"},
                                           {"star", "x"},     {"pack", "format"},
                                           {"level", "code"}, {"personality", "format"}};
    IniText ini =
        ini_text_read(bytes, size < MAP_SIZE_LIMIT ? size : MAP_SIZE_LIMIT, QUOTES_DROPPED);
    bool found = false;
    for (int i = 0; i < ini.count; i++) {
        for (int k = 0; ini.lines[i].kind == INI_KEY && k < COUNT_OF(marks); k++) {
            found |= strcmp(ini.lines[i].section, marks[k][0]) == 0 &&
                     strcmp(ini.lines[i].key, marks[k][1]) == 0;
        }
    }
    ini_text_free(&ini);
    return found;
}

bool code_is(const void *bytes, size_t size) {
    char *plain = message_plain(bytes, size), version = 0;
    bool found = next_code(plain, plain, &version) || strstr(plain, link_mark);
    free(plain);
    return found && !is_game_file(bytes, size);
}

/* The end of a name that the line opens with, as in `JD> ` or `[12:01] Ann: `, or `line`. */
static const char *speaker_end(const char *line) {
    for (const char *at = line + 1; *at && *at != '\n' && at - line < LONGEST_SPEAKER; at++) {
        if ((*at == '>' || *at == ':') && at[1] == ' ') {
            return at;
        }
    }
    return line;
}

/* Takes every letter that a code can have, to the message's end: the packed stream knows where it
 * ends itself, and the checksum whether it is right. A long dash is what a typist's `--` became. */
static Bytes from_letters(const char *at, bool speakers) {
    Bytes packed = {0};
    unsigned held = 0, bits = 0;
    for (; *at && packed.size < LONGEST_PACKED; at++) {
        at = speakers && *at == '\n' ? speaker_end(at) : at;
        bool dash = strncmp(at, "\u2013", 3) == 0 || strncmp(at, "\u2014", 3) == 0;
        const char *place = strchr(alphabet, dash ? '-' : *at);
        for (int i = 0; place && i <= dash; i++) {
            held = held << 6 | (unsigned)(place - alphabet);
            bits += 6;
            if (bits >= 8) {
                bits -= 8;
                bytes_put_u8(&packed, (uint8_t)(held >> bits));
            }
        }
    }
    return packed;
}

/* Fills up to `limit` + 1 bytes. False unless the stream is whole. */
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
    return status == Z_STREAM_END && out->size <= limit;
}

static bool read_letters(const char *letters, bool speakers, Bytes *text) {
    Bytes packed = from_letters(letters, speakers);
    Reader reader = reader_of(packed.data, packed.size);
    uint32_t expected = reader_u32(&reader);
    text->size = 0;
    bool sound = !reader.failed && unpack(reader, RAW_DEFLATE, MAP_SIZE_LIMIT, text) &&
                 checksum(text->data, text->size) == expected;
    bytes_free(&packed);
    return sound;
}

char *code_read(const void *bytes, size_t size, const char *source, size_t *text_size,
                Error *error) {
    char *plain = message_plain(bytes, size), version = 0;
    const char *letters = next_code(plain, plain, &version);
    const char *fault = "the code is damaged or cut short; copy the whole of it again";
    Bytes text = {0};
    for (int tries = 0; letters && fault && tries < MOST_TRIES; tries++) {
        if (version != prefix[2]) {
            fault = "this code comes from a newer Starbeat; update the game";
        } else if (read_letters(letters, false, &text) ||
                   (text.size <= MAP_SIZE_LIMIT && read_letters(letters, true, &text))) {
            fault = NULL;
        } else if (text.size > MAP_SIZE_LIMIT) {
            fault = "the code holds over 1 MiB, which is the limit for a map";
        }
        letters = next_code(plain, letters, &version);
    }
    free(plain);
    if (fault) {
        error_set(error, source, 0, "%s", fault);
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
