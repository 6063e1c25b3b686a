#include "base/crew.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"

/* The jobs of one tick follow each other faster than a sleeping thread wakes, so a thread watches
 * for this long before it sleeps. */
enum { WATCH_NANOSECONDS = 200000 };

typedef struct Member {
    struct Crew *crew;
    int index;
    pthread_t thread;
} Member;

typedef struct Crew {
    Workers workers;
    Member members[MAX_WORKERS];
    pthread_mutex_t lock;
    pthread_cond_t changed;
    atomic_uint started, finished; /* jobs begun, and shares of them done by members */
    WorkerJob *work;               /* NULL sends the members home */
    void *job;
} Crew;

static void await(Crew *crew, atomic_uint *counter, unsigned value) {
    int64_t deadline = clock_nanoseconds() + WATCH_NANOSECONDS;
    while (atomic_load(counter) != value) {
        if (clock_nanoseconds() < deadline) {
            sched_yield();
            continue;
        }
        pthread_mutex_lock(&crew->lock);
        while (atomic_load(counter) != value) {
            pthread_cond_wait(&crew->changed, &crew->lock);
        }
        pthread_mutex_unlock(&crew->lock);
    }
}

static void advance(Crew *crew, atomic_uint *counter) {
    pthread_mutex_lock(&crew->lock);
    atomic_fetch_add(counter, 1);
    pthread_cond_broadcast(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
}

static void *serve(void *argument) {
    Member *member = argument;
    Crew *crew = member->crew;
    for (unsigned job = 1;; job++) {
        await(crew, &crew->started, job);
        if (!crew->work) {
            return NULL;
        }
        crew->work(crew->job, member->index);
        advance(crew, &crew->finished);
    }
}

static void run(Workers *workers, WorkerJob *work, void *job) {
    Crew *crew = (Crew *)workers;
    crew->work = work;
    crew->job = job;
    advance(crew, &crew->started);
    work(job, 0);
    await(crew, &crew->finished, atomic_load(&crew->started) * (unsigned)(workers->count - 1));
}

int crew_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

Workers *crew_create(int count) {
    Crew *crew = memory_new(1, sizeof *crew);
    crew->workers = (Workers){1, run};
    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->changed, NULL);
    for (int i = 1; i < count && i < MAX_WORKERS; i++) {
        Member *member = &crew->members[i];
        *member = (Member){.crew = crew, .index = i};
        if (pthread_create(&member->thread, NULL, serve, member) != 0) {
            break;
        }
        crew->workers.count++;
    }
    return &crew->workers;
}

void crew_destroy(Workers *workers) {
    Crew *crew = (Crew *)workers;
    if (!crew) {
        return;
    }
    crew->work = NULL;
    advance(crew, &crew->started);
    for (int i = 1; i < workers->count; i++) {
        pthread_join(crew->members[i].thread, NULL);
    }
    pthread_cond_destroy(&crew->changed);
    pthread_mutex_destroy(&crew->lock);
    free(crew);
}
