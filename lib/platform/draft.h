/* A draft holds stretches of a file that is still to be written, so that several processes can
 * share the writing. It only saves time: nothing in it is trusted, and no failure is reported. */
#ifndef MCL_PLATFORM_DRAFT_H
#define MCL_PLATFORM_DRAFT_H

#include "platform/file.h"

#include <stdbool.h>

/* Until it is published, a draft starts with so many zeros. Another file of its name is left alone.
 * The first chunk that is published must be at least as long. */
enum {
    DRAFT_GAP_BYTES = 8
};

/* Makes the draft if there is none. */
void mcl_draft_write(const char *draft, uint64_t offset, struct chunk chunk);

/* Does what mcl_file_replace() does, by correcting the draft and moving it to `path`. False if
 * there is no draft or that fails. Either way the draft is gone. */
bool mcl_draft_publish(const char *draft, const char *path, const struct chunk *chunks,
                       size_t count);

#endif
