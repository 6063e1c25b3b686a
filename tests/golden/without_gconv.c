/* A static program cannot load the C library's modules, so it reads UTF-32 as the built-in UCS-4.
 * Link with --wrap=iconv_open. */
#include <iconv.h>
#include <string.h>

iconv_t real_open(const char *to, const char *from) __asm__("__real_iconv_open");
iconv_t built_in_open(const char *to, const char *from) __asm__("__wrap_iconv_open");

iconv_t built_in_open(const char *to, const char *from) {
    return real_open(strcmp(to, "UTF-32LE") == 0 ? "UCS-4LE" : to, from);
}
