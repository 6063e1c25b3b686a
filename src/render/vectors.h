/* Four numbers at a time, in the vector types of gcc and clang. They become SSE2, NEON or
 * WebAssembly's SIMD. */
#pragma once

#include <math.h>
#include <stdint.h>

enum { LANES = 4 };

typedef int32_t Ints __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));

static inline Floats floats_all(float value) {
    return (Floats){value, value, value, value};
}

/* Lane by lane, `yes` where a comparison held and `no` elsewhere. */
static inline Floats floats_choose(Ints held, Floats yes, Floats no) {
    return (Floats)(((Ints)yes & held) | ((Ints)no & ~held));
}

static inline Floats floats_positive(Floats values) {
    return (Floats)((Ints)values & (values > 0));
}

static inline Floats floats_min(Floats a, Floats b) {
    return floats_choose(a < b, a, b);
}

/* Kept between 0 and 1. */
static inline Floats floats_share(Floats values) {
    return floats_min(floats_positive(values), floats_all(1));
}

static inline Floats floats_abs(Floats values) {
    return (Floats)((Ints)values & INT32_MAX);
}

static inline Floats floats_length(Floats x, Floats y) {
    Floats squares = x * x + y * y;
    for (int i = 0; i < LANES; i++) {
        squares[i] = sqrtf(squares[i]);
    }
    return squares;
}

/* WIDE_FUNCTION(NAME, (PARAMETERS), (ARGUMENTS)) { plain loops } defines a static function that the
 * compiler also builds for AVX2, which is taken where the processor has it. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#ifdef __x86_64__
#define WIDE_FUNCTION(name, parameters, arguments)                                                 \
    ALWAYS_INLINE void name##_loops parameters;                                                    \
    __attribute__((target("avx2"))) static void name##_avx2 parameters {                           \
        name##_loops arguments;                                                                    \
    }                                                                                              \
    static void name parameters {                                                                  \
        if (__builtin_cpu_supports("avx2")) {                                                      \
            name##_avx2 arguments;                                                                 \
        } else {                                                                                   \
            name##_loops arguments;                                                                \
        }                                                                                          \
    }                                                                                              \
    ALWAYS_INLINE void name##_loops parameters
#else
#define WIDE_FUNCTION(name, parameters, arguments) static void name parameters
#endif
