/* One thread of mcl_run_threads(), on any system that has threads. */
#ifndef MCL_PLATFORM_WORKER_H
#define MCL_PLATFORM_WORKER_H

enum {
    MOST_WORKERS = 255,
    WORKER_STACK_BYTES = 8 << 20
};

struct worker {
    void (*work)(void *context, int thread);
    void *context;
    int thread;
};

#endif
