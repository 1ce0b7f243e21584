/* The clock, threads and large blocks of memory. */
#ifndef MCL_PLATFORM_SYSTEM_H
#define MCL_PLATFORM_SYSTEM_H

#include <stddef.h>
#include <stdint.h>

/* From an arbitrary moment; it never goes back. */
int64_t mcl_milliseconds(void);

/* Runs `work` on up to `count` threads, numbered from 0, and waits for them all. Number 0 is the
 * caller's. There may be fewer than asked for, so the threads must share the work out themselves.
 */
void mcl_run_threads(int count, void (*work)(void *context, int thread), void *context);

/* The most bytes that this process can hope to use. */
uint64_t mcl_memory_available(void);

/* Zeroed memory, aligned to 64 bytes, in huge pages where the system has them; or NULL. */
void *mcl_large_new(size_t bytes);

/* Takes the size that was asked for. NULL is allowed. */
void mcl_large_free(void *memory, size_t bytes);

#endif
