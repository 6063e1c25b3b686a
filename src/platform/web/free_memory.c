/* A browser tells how far the heap may grow only by letting it. Once it has, malloc cannot fail. */
#include "platform/free_memory.h"

#include <emscripten/heap.h>
#include <malloc.h>
#include <unistd.h>

#include "platform/web/page.h"

enum { SMALLEST_STEP = 1 << 20 };

int64_t free_memory(int64_t wanted) {
    int64_t left = (int64_t)(emscripten_get_heap_size() - (size_t)sbrk(0) + mallinfo().fordblks);
    for (int64_t step = wanted - left + SMALLEST_STEP; left < wanted && step >= SMALLEST_STEP;) {
        int64_t size = (int64_t)emscripten_get_heap_size() + step;
        if (size <= (int64_t)emscripten_get_heap_max() && page_js_grow_heap((double)size)) {
            left += step;
        } else {
            step /= 2;
        }
    }
    return left;
}
