/* What each line of frozen.inc means. A name that is gone, or whose type or value has changed, does
 * not compile, and a function that its target no longer provides does not link. */
#pragma once

#include <stddef.h>

#define SAME(a, ...) _Static_assert(__builtin_types_compatible_p(a, __VA_ARGS__), #a " has changed")
#define MEMBER(type, name) __typeof__(((struct type *)0)->name)

#define FUNCTION(name, ...)                                                                        \
    SAME(__typeof__(name), __VA_ARGS__);                                                           \
    __attribute__((used)) static __typeof__(name) *const taken_##name = name;
#define VARIABLE(name, ...)                                                                        \
    SAME(__typeof__(name), __VA_ARGS__);                                                           \
    __attribute__((used)) static const void *const taken_##name = &name;
#define TYPE(name, ...) SAME(name, __VA_ARGS__);

/* Fields keep their order with nothing between them, so that initialisers keep their meaning. */
#define FIRST_FIELD(type, name, ...)                                                               \
    SAME(MEMBER(type, name), __VA_ARGS__);                                                         \
    _Static_assert(offsetof(struct type, name) == 0, #name " has moved");
#define FIELD(type, before, name, ...)                                                             \
    SAME(MEMBER(type, name), __VA_ARGS__);                                                         \
    _Static_assert(offsetof(struct type, name) - offsetof(struct type, before) -                   \
                           sizeof(MEMBER(type, before)) <                                          \
                       _Alignof(MEMBER(type, name)),                                               \
                   #name " has moved");

#define CONSTANT(name, value) _Static_assert(name == value, #name " has changed");

/* The number of things in a list, or the newest version of a format, may grow. */
#define AT_LEAST(name, value) _Static_assert(name >= value, #name " has shrunk");
