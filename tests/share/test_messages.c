/* A code or a link is found in any ordinary message, however it has been dressed on its way. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/message.h"
#include "base/text.h"
#include "map/code.h"
#include "map/generate/generate.h"
#include "map/source.h"
#include "net/link_find.h"
#include "support/check.h"

static Error error;
static Random dice = {25};

static bool chance(int one_in) {
    return random_below(&dice, one_in) == 0;
}

#define ANY(...)                                                                                   \
    ((const char *[]){__VA_ARGS__})[random_below(&dice, COUNT_OF(((const char *[]){__VA_ARGS__})))]

/* Each of these dresses frees its text, and gives a new one. */

static char *between(const char *before, char *text, const char *after) {
    char *whole = text_format("%s%s%s", before, text, after);
    free(text);
    return whole;
}

typedef enum Escape { PERCENT, HTML, MARKDOWN, QUOTED_PRINTABLE, UNSEEN } Escape;

static char *escaped(char *text, Escape escape, const char *marks) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    for (const char *at = text; *at; at++) {
        int letter = (uint8_t)*at;
        if (escape == UNSEEN) {
            fprintf(out, "%c%s", letter,
                    at[1] && chance(9) ? ANY("\u200B", "\u00AD", "\u2060", "\uFEFF", "\u200E")
                                       : "");
        } else if (!strchr(marks, letter) && !(letter > 127 && escape == QUOTED_PRINTABLE)) {
            fputc(letter, out);
        } else if (escape == HTML && (letter == '&' || letter == '>')) {
            fputs(letter == '&' ? "&amp;" : "&gt;", out);
        } else if (escape == HTML) {
            fprintf(out, chance(2) ? "&#%d;" : "&#x%x;", letter);
        } else if (escape == MARKDOWN) {
            fprintf(out, "\\%c", letter);
        } else {
            fprintf(out, "%c%02X", escape == PERCENT ? '%' : '=', letter);
        }
    }
    free(text);
    return text_stream_end(&stream);
}

static char *wrapped(char *text, int width, const char *gap) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    int column = 0;
    for (const char *at = text; *at; at++) {
        if (column >= width && (*at & 0xC0) != 0x80) {
            fputs(gap, out);
            column = 0;
        }
        fputc(*at, out);
        column = *at == '\n' ? 0 : column + 1;
    }
    free(text);
    return text_stream_end(&stream);
}

/* Without `may_wrap`, only soft line breaks fall in it. */
static char *dressed(char *text, bool is_address, bool may_wrap) {
    static const char *const marks[][2] = {{"", ""},
                                           {"<", ">"},
                                           {"(", ")."},
                                           {"\"", "\","},
                                           {"`", "`"},
                                           {"**", "**"},
                                           {"[map](", ")!"},
                                           {"\u201C", "\u201D"},
                                           {"'", "'?"},
                                           {"", "..."},
                                           {"[", "]"},
                                           {"_", "_"},
                                           {"<a href=\"", "\">here</a>"}};
    if (is_address && chance(4)) {
        text = between(ANY("https://l.example.com/l.php?u=", "https://www.example.com/url?q="),
                       escaped(text, PERCENT, ":/?#=&[]_"), ANY("", "&h=AT0x-9", "&sa=D"));
    }
    text = chance(4) ? escaped(text, UNSEEN, "") : text;
    int pair = random_below(&dice, COUNT_OF(marks));
    text = between(marks[pair][0], text, marks[pair][1]);
    text = between(ANY("", "Try this: ", "[12:03] Ann:\n", "Hi,\n\nhere it is\n",
                       "100% fun & more: ", "See https://example.com/about first.\n\nThen: "),
                   text,
                   ANY("", "\n", " have fun", "\n\nBye", "\nAnn\n", " \u2014 tonight?",
                       "\n-- \nAnn\nhttps://example.com/ann\n"));
    text = chance(4) ? escaped(text, MARKDOWN, "_-*#.") : text;
    text = chance(4) ? escaped(text, HTML, "&>_-/\"") : text;
    if (may_wrap && chance(2)) {
        text = wrapped(text, 20 + random_below(&dice, 60),
                       ANY("\n", "\r\n", "\n> ", "\r\n>> ", "\n> > ", "\n    ", " \n\t"));
    }
    if (chance(4)) {
        text = wrapped(escaped(text, QUOTED_PRINTABLE, ANY("=", "=_")),
                       30 + random_below(&dice, 46), ANY("=\n", "=\r\n"));
    }
    return text;
}

static const char *any_parameters(void) {
    return ANY("", "", "?fbclid=IwAR0_a-B", "?utm_source=chat&utm_medium=social");
}

static void a_code_is_found_and_a_cut_one_says_so(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        Design design = generate_design((Recipe){.seed = seed});
        char *text = design_write(&design), *code = code_make(text, strlen(text));
        for (int round = 0; round < 1000; round++) {
            bool linked = chance(2), cut = chance(5);
            int length = (int)strlen(code) - (cut ? 4 + random_below(&dice, 60) : 0);
            char *message = dressed(linked ? text_format("%sexample.org/play/%s#map=%.*s%s",
                                                         ANY("https://", ""), any_parameters(),
                                                         length, code, any_parameters())
                                           : text_format("%.*s", length, code),
                                    linked, true);
            Source source;
            bool read = source_from_bytes(&source, message, strlen(message), "message", &error);
            if (cut ? read || !strstr(error.text, "cut short")
                    : !read || strcmp(source.text, text) != 0) {
                fail_msg("%s", message);
            }
            source_free(&source);
            free(message);
        }
        free(code);
        free(text);
        design_free(&design);
    }
}

/* Nothing tells where a wrapped link begins without its scheme, or ends with a code of one's own.
 */
static void a_link_is_found(void **state) {
    (void)state;
    static const char *const servers[][2] = {
        {"ws://", "127.0.0.1:7120"}, {"ws://", "[::1]:40000"},       {"ws://", "ann-pc:7120"},
        {"wss://", "example.org"},   {"wss://", "a.example.org/sb"}, {"ws://", "10.0.0.7:7120"}};
    for (int round = 0; round < 4000; round++) {
        int server = random_below(&dice, COUNT_OF(servers));
        bool secure = servers[server][0][2] == 's', own = !secure && chance(4), watches = chance(3);
        char code[FRESH_CODE_LETTERS + 1] = "Our_den-2";
        for (int i = 0; !own && i < FRESH_CODE_LETTERS; i++) {
            code[i] = "0123456789abcdefghjkmnpqrstvwxyz"[random_below(&dice, 32)];
        }
        const char *scheme =
            secure ? ANY("wss://", "https://", "Https://", "") : ANY("ws://", "http://", "");
        const char *host = servers[server][1], *parameters = any_parameters();
        bool for_page = chance(2) && link_code_in_fragment(code);
        char *message = dressed(for_page ? text_format("%s%s/%s#%s%s", scheme, host, parameters,
                                                       code, watches ? ANY("#watch", "&watch") : "")
                                         : text_format("%s%s/%s%s%s", scheme, host, code,
                                                       parameters, watches ? "#watch" : ""),
                                true, *scheme && !own);
        char *wanted = text_format("%s%s/%s", servers[server][0], servers[server][1], code);
        Link link = {0};
        if (link_find(&link, message, strlen(message), &error) != LINK_LIKELY ||
            strcmp(link_text(&link).text, wanted) != 0 || link.watches != watches) {
            fail_msg("%s in %s", link_text(&link).text, message);
        }
        free(wanted);
        free(message);
    }
}

static void links_that_could_be_misread(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"wss://example.org/my%20games/den", "wss://example.org/my%20games/den"},
        {"ws://h:1/_den_", "ws://h:1/_den_"},
        {"ws://h:1/den\nBye", "ws://h:1/den"},
        {"<ws://h:1/our-\nden>", "ws://h:1/our-den"},
        {"come to\nexample.org/den.", "wss://example.org/den"},
        {"https://example.com/url?q=https://example.org/den&x=1", "wss://example.org/den"},
        {"[ws://h:1/our\u2026](ws://h:1/our-den)", "ws://h:1/our-den"},
        {"{\"text\": \"go:\\nws:\\/\\/h:1\\/den\"}", "ws://h:1/den"},
        {"http://h:1/#den", "ws://h:1/den"},
        {"http://h:1#den&watch", "ws://h:1/den"},
        {"(https://example.org/play/?fbclid=a_b#den).", "wss://example.org/play/den"},
        {"https://example.org/play/index.html#room=watch", "wss://example.org/play/watch"},
        {"https://l.example.com/l.php?u=http%3A%2F%2Fh%3A1%2F%23den&h=x", "ws://h:1/den"},
        {"https://example.org/den#top", "wss://example.org/den"},
        {"https://example.org/den/#watch", "wss://example.org/den"},
        {"tea and/or cake, 1/2 each", NULL},
        {"https://example.org/play/#map=sb2_AAAA", NULL},
        {"ws://example.org:7120", NULL},
        {"", NULL}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Link link;
        LinkFound found = link_find(&link, cases[i][0], strlen(cases[i][0]), &error);
        assert_string_equal(found ? link_text(&link).text : "", cases[i][1] ? cases[i][1] : "");
    }
}

static void a_whole_code_goes_before_a_cut_one_and_a_map_is_no_message(void **state) {
    (void)state;
    char *code = code_make("inside", 6);
    char *message = text_format("[%.9s\u2026](https://example.org/#map=%s)", code, code);
    char *map = text_format("# From %s\n[map]\nname = Mine\n", code);
    Source source;
    assert_true(source_from_bytes(&source, message, strlen(message), "message", &error));
    assert_string_equal(source.text, "inside");
    source_free(&source);
    assert_false(code_is(map, strlen(map)));
    assert_false(code_is("usb2_hub", 8));
    free(map);
    free(message);
    free(code);
}

static void a_code_outlasts_speakers_formatting_and_a_capital(void **state) {
    (void)state;
    static const char *const dresses[][3] = {
        {"JD> ", "\nJD> ", "\n\nThanks"},
        {"> Ann> ", "\r\n> Ann> ", ""},
        {"<ann> ", "\n<ann> ", "\n<bo> nice"},
        {"[12:01] Ann Lee: ", "\n[12:01] Ann Lee: ", ""},
        {"<", "\n", "> is mine"},
        {"<font color=red>", "</font><br><font color=red>", "</font>"},
        {"<b>", "</b><i></i><b>", "</b>"},
        {"<li><code>", "</code></li><li><code>", "</code></li>"},
        {"\"map:\\t", "\\n\\t", "\""}};
    static const char text[] = "Long enough for its code to fill more lines than one or two.";
    for (int i = 0; i < 2 * COUNT_OF(dresses); i++) {
        const char *const *dress = dresses[i / 2];
        char *code = code_make(text, strlen(text));
        *code = "sS"[i % 2];
        char *message = between(dress[0], wrapped(code, 20, dress[1]), dress[2]);
        Source source;
        if (!source_from_bytes(&source, message, strlen(message), "message", &error)) {
            fail_msg("%s", message);
        }
        assert_string_equal(source.text, text);
        source_free(&source);
        free(message);
    }
}

/* Work that grew with the square of the size would never end. */
static void the_largest_messages_are_refused(void **state) {
    (void)state;
    static const char *const fillings[] = {"sb2_ ", "%25", "<p ", "\n", "a/ ", "&a"};
    char *message = memory_new(MESSAGE_SIZE_LIMIT + 1, 1);
    for (int i = 0; i < COUNT_OF(fillings); i++) {
        for (size_t at = 0, length = strlen(fillings[i]); at <= MESSAGE_SIZE_LIMIT; at++) {
            message[at] = fillings[i][at % length];
        }
        Source source;
        assert_false(source_from_bytes(&source, message, MAP_SIZE_LIMIT + 1, "message", &error));
        assert_false(
            source_from_bytes(&source, message, MESSAGE_SIZE_LIMIT + 1, "message", &error));
        assert_int_equal(link_find(&(Link){0}, message, MESSAGE_SIZE_LIMIT, &error), LINK_NONE);
    }
    free(message);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_is_found_and_a_cut_one_says_so),
        cmocka_unit_test(a_link_is_found),
        cmocka_unit_test(links_that_could_be_misread),
        cmocka_unit_test(a_whole_code_goes_before_a_cut_one_and_a_map_is_no_message),
        cmocka_unit_test(a_code_outlasts_speakers_formatting_and_a_capital),
        cmocka_unit_test(the_largest_messages_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
