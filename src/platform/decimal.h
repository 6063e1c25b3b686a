/* Reading a decimal number the same way in every locale, which each system does differently. */
#pragma once

/* As strtod in the "C" locale. */
double decimal_read(const char *text, char **end);
