/* Wherever an allocation fails, the game does not crash, says so, and keeps the match. The linker
 * brings the game's allocations here, and each try is a process of its own. */
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "flow/match_flow.h"
#include "match/bout.h"
#include "menus/visitor.h"
#include "platform/linux_memory.h"
#include "platform/paths.h"
#include "replay/replay_library.h"
#include "replay/save_slots.h"
#include "ui/format.h"

enum { TRIES = 32, FRAMES = 8, TICKS_A_FRAME = 24, SWARM = 30 };

/* After the chosen allocation, all fail that are larger than one of these. */
static const size_t LARGEST[] = {SIZE_MAX, 4000000, 100000, 0};

/* What a try tells of itself, in memory that it shares. */
typedef struct Try {
    atomic_int allocations;
    int first_failure; /* 0 for none */
    int failures;      /* in a row; a second one outlasts the spare */
    size_t largest;
    int32_t tick; /* that it reached */
    bool told;    /* in the window */
} Try;

static Try *armed;
static Error error;

static bool fails(size_t size) {
    int number = armed ? ++armed->allocations : 0;
    return armed && armed->first_failure && number >= armed->first_failure &&
           (number < armed->first_failure + armed->failures || size > armed->largest);
}

// NOLINTBEGIN(*-reserved-identifier,cert-dcl*): the linker's names
#define WRAP(name, parameters, size, ...)                                                          \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        return fails(size) ? NULL : __real_##name(__VA_ARGS__);                                    \
    }
WRAP(malloc, (size_t size), size, size)
WRAP(calloc, (size_t count, size_t size), (count * size), count, size)
WRAP(realloc, (void *old, size_t size), size, old, size)
WRAP(aligned_alloc, (size_t alignment, size_t size), size, alignment, size)
// NOLINTEND(*-reserved-identifier,cert-dcl*)

static void use_own_folder(int number) {
    setenv("XDG_DATA_HOME", scratch_path(format_text("%d", number).text), 1);
}

static void play(Try *try, int number) {
    App *app = visitor_open(false);
    use_own_folder(number);
    Match *match = bout_start("human", "hard", "normal", SWARM);
    app_push(app, match_flow_create(app, match, &(GameMode){0}));
    match_pause(match, true);
    visitor_settle(app);
    armed = try;
    for (int frame = 0; frame < FRAMES && !try->told; frame++) {
        for (int i = 0; i < TICKS_A_FRAME && match_tick(match); i++) {
            try->tick++;
        }
        app_frame(app);
        try->told = strcmp(visitor_screen(app), "dialog") == 0;
    }
    app_quit(app);
    app_destroy(app);
}

static int run(Try *try, int number) {
    use_own_folder(number);
    fflush(NULL);
    if (fork() == 0) {
        if (freopen(scratch_path("errors"), "w", stderr)) {
            play(try, number);
        }
        fflush(NULL);
        _exit(0);
    }
    int status = 0;
    assert_true(wait(&status) > 0 && WIFEXITED(status));
    return WEXITSTATUS(status);
}

/* How far a replay or a save reaches. It must verify. */
static int32_t reach_of(const char *path) {
    Replay *replay = save_or_replay_load(path, &error);
    assert_non_null(replay);
    Match *follower = replay_follow(replay, 1, &error);
    assert_true(replay_verify(replay, follower, &error));
    if (save_is_at(path)) {
        Match *saved = save_load(path, 1, &error);
        assert_true(saved && save_state_sum(saved) == save_state_sum(follower));
        match_destroy(saved);
    }
    int32_t ticks = replay->info.ticks;
    match_destroy(follower);
    replay_destroy(replay);
    return ticks;
}

static bool said_so(void) {
    size_t size = 0;
    char *errors = file_read(scratch_path("errors"), 1 << 20, &size, &error);
    bool said = strstr(errors, "out of memory");
    free(errors);
    return said;
}

static void a_failed_allocation_never_loses_the_match(void **state) {
    (void)state;
    Try *try = mmap(NULL, sizeof *try, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_int_equal(run(try, TRIES), 0);
    int allocations = try->allocations, told = 0, rescued = 0;
    Random random = {1};
    for (int number = 0; number < TRIES; number++) {
        *try = (Try){.first_failure = random_between(&random, 1, allocations),
                     .failures = 1 + number / COUNT_OF(LARGEST) % 2,
                     .largest = LARGEST[number % COUNT_OF(LARGEST)]};
        int status = run(try, number);
        assert_in_range(status, 0, 1);
        bool stopped = status || try->tick < FRAMES * TICKS_A_FRAME;
        assert_true(!stopped || (said_so() && (status || try->told)));
        ReplayLibrary library = replay_library_list();
        bool saved = library.count == 2;
        assert_true(saved || (stopped && library.count == 1));
        for (int i = 0; i < library.count; i++) {
            int32_t unwritten = library.entries[i].saved ? 0 : TICKS_PER_BEAT + TICKS_A_FRAME;
            assert_true(reach_of(library.entries[i].path) >= try->tick - unwritten);
        }
        told += try->told && saved;
        rescued += status && saved;
        replay_library_free(&library);
    }
    assert_true(told > 0 && rescued > 0);
}

static void put(const char *name, const char *text) {
    const char *path = scratch_path(name);
    char *folder = path_folder(path);
    assert_true(folder_create(folder, &error) && file_write(path, text, strlen(text), &error));
    free(folder);
}

static void the_tightest_of_the_machine_and_its_control_groups_counts(void **state) {
    (void)state;
    assert_true(linux_memory_left(scratch_folder()) == INT64_MAX);
    put("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:    900 kB\nSwapFree:  100 kB\n");
    assert_int_equal(linux_memory_left(scratch_folder()), 1024000);

    put("proc/self/cgroup", "4:memory:/old/game\n3:cpu:/\n0::/user/game\n");
    put("sys/fs/cgroup/user/game/memory.max", "max\n");
    put("sys/fs/cgroup/user/memory.max", "800000\n");
    put("sys/fs/cgroup/user/memory.current", "500000\n");
    put("sys/fs/cgroup/user/memory.stat", "anon 1\ninactive_file 30000\nactive_file 2000\n");
    assert_int_equal(linux_memory_left(scratch_folder()), 332000);

    put("sys/fs/cgroup/memory/memory.limit_in_bytes", "90000\n");
    put("sys/fs/cgroup/memory/memory.usage_in_bytes", "20000\n");
    assert_int_equal(linux_memory_left(scratch_folder()), 70000);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_never_loses_the_match),
        cmocka_unit_test(the_tightest_of_the_machine_and_its_control_groups_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
