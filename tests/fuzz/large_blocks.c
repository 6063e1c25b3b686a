/* A Sim's grid is tens of megabytes that are mostly never touched, and AddressSanitizer spends ten
 * times as long marking it as a fuzz target spends on all the rest. So the linker sends calloc and
 * free here, and such blocks are mapped behind its back. UndefinedBehaviorSanitizer still checks
 * every index into the grid's arrays. */
#include <stddef.h>
#include <sys/mman.h>

enum { LARGE = 32 << 20, LARGEST = 128 << 20, SLOTS = 8 };

void *__real_calloc(size_t count, size_t size);
void __real_free(void *block);
void *__wrap_calloc(size_t count, size_t size);
void __wrap_free(void *block);

static struct {
    void *block;
    size_t size;
} mapped[SLOTS];

void *__wrap_calloc(size_t count, size_t size) {
    for (int i = 0; count == 1 && size >= LARGE && size <= LARGEST && i < SLOTS; i++) {
        if (!mapped[i].block) {
            void *block =
                mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
            mapped[i].size = size;
            return mapped[i].block = block == MAP_FAILED ? NULL : block;
        }
    }
    return __real_calloc(count, size);
}

void __wrap_free(void *block) {
    for (int i = 0; block && i < SLOTS; i++) {
        if (mapped[i].block == block) {
            munmap(block, mapped[i].size);
            mapped[i].block = NULL;
            return;
        }
    }
    __real_free(block);
}
