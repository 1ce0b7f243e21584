#include "platform/file.h"

#include "base/error.h"
#include "platform/os_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The name that a new file has until it is whole. It is short, as the file's own may be as long as
 * a name can be. */
#define TEMPORARY_NAME ".mancala-%u.tmp"

static mancala_status fail(mancala_error *error, const char *verb, const char *path, int cause)
{
    if (cause == ENOMEM)
        return report(error, MANCALA_ERROR_MEMORY);
    char reason[100] = "unknown error";
    mcl_os_describe(cause, reason, sizeof reason);
    return FAIL(error, MANCALA_ERROR_FILE, "cannot %s '%.120s': %s", verb, path, reason);
}

/* Windows and macOS refuse to move 2 GiB in one call. */
static unsigned one_transfer(size_t bytes)
{
    return bytes < bit(30) ? (unsigned)bytes : bit(30);
}

/* These give 0, or an errno value. */

static int read_all(int file, size_t limit, char **bytes, size_t *length)
{
    struct stat facts;
    if (fstat(file, &facts) != 0)
        return errno;
    if ((uint64_t)facts.st_size > limit)
        return EFBIG;
    size_t capacity = 0;
    for (;;) {
        if (*length == capacity) {
            if (capacity > limit)
                return EFBIG;
            capacity = capacity == 0 ? (size_t)facts.st_size + 4096 : 2 * capacity;
            capacity = capacity > limit ? limit + 1 : capacity;
            char *grown = realloc(*bytes, capacity);
            if (!grown)
                return ENOMEM;
            *bytes = grown;
        }
        ssize_t got = read(file, *bytes + *length, one_transfer(capacity - *length));
        if (got == 0)
            return 0;
        if (got < 0 && errno != EINTR)
            return errno;
        *length += got > 0 ? (size_t)got : 0;
    }
}

int mcl_write_fully(int file, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t put = write(file, (const char *)bytes + done, one_transfer(length - done));
        if (put < 0 && errno != EINTR)
            return errno;
        done += put > 0 ? (size_t)put : 0;
    }
    return 0;
}

static int write_all(int file, const struct chunk *chunks, size_t count)
{
    int cause = 0;
    for (size_t i = 0; cause == 0 && i < count; i++)
        cause = mcl_write_fully(file, chunks[i].bytes, chunks[i].length);
    return cause == 0 ? mcl_os_sync(file) : cause;
}

static int replace_through(const char *path, char *temporary, size_t capacity,
                           const struct chunk *chunks, size_t count)
{
    uint64_t length = 0;
    for (size_t i = 0; i < count; i++)
        length += chunks[i].length;
    int cause = mcl_os_check_replaceable(path);
    if (cause == 0)
        cause = mcl_os_check_length(length);
    if (cause != 0)
        return cause;
    int folder = (int)mcl_os_folder_length(path);
    int file = -1;
    unsigned attempt = 0;
    do {
        (void)snprintf(temporary, capacity, "%.*s" TEMPORARY_NAME, folder, path, attempt++);
        cause = mcl_os_open(temporary, OPEN_TO_CREATE, &file);
    } while (cause == EEXIST);
    if (cause != 0)
        return cause;
    mcl_os_copy_permissions(path, file);
    cause = write_all(file, chunks, count);
    if (close(file) != 0 && cause == 0)
        cause = errno;
    if (cause == 0)
        cause = mcl_os_rename(temporary, path);
    if (cause != 0)
        mcl_os_remove(temporary);
    return cause;
}

mancala_status mcl_file_read(const char *path, size_t limit, char **bytes, size_t *length,
                             mancala_error *error)
{
    int file = -1;
    int cause = mcl_os_open(path, OPEN_TO_READ, &file);
    if (cause != 0)
        return fail(error, "read", path, cause);
    char *contents = NULL;
    size_t count = 0;
    cause = read_all(file, limit, &contents, &count);
    close(file);
    if (cause == 0) {
        *bytes = contents;
        *length = count;
        return MANCALA_OK;
    }
    free(contents);
    if (cause == EFBIG)
        return FAIL(error, MANCALA_ERROR_LIMIT, "'%.120s' is longer than the limit of %u MiB", path,
                    (unsigned)(limit >> 20));
    return fail(error, "read", path, cause);
}

mancala_status mcl_file_replace(const char *path, const struct chunk *chunks, size_t count,
                                mancala_error *error)
{
    /* A symbolic link stays one: what it points to is replaced. */
    char *resolved = NULL;
    int cause = mcl_os_follow_links(path, &resolved);
    const char *target = resolved ? resolved : path;
    size_t capacity = strlen(target) + sizeof TEMPORARY_NAME + sizeof "4294967295";
    char *temporary = malloc(capacity);
    if (cause == 0)
        cause = temporary ? replace_through(target, temporary, capacity, chunks, count) : ENOMEM;
    free(temporary);
    free(resolved);
    return cause == 0 ? MANCALA_OK : fail(error, "write", path, cause);
}

void mcl_file_remove(const char *path)
{
    mcl_os_remove(path);
}

static int map_all(int file, struct chunk *contents)
{
    struct stat facts;
    if (fstat(file, &facts) != 0)
        return errno;
    if (!S_ISREG(facts.st_mode))
        return S_ISDIR(facts.st_mode) ? EISDIR : ENOTSUP;
    size_t length = (size_t)facts.st_size;
    if ((off_t)length != facts.st_size)
        return ENOMEM;
    const void *bytes = NULL;
    int cause = length > 0 ? mcl_os_map(file, length, &bytes) : 0;
    if (cause == 0)
        *contents = (struct chunk){bytes, length};
    return cause;
}

static int map_path(const char *path, struct chunk *contents)
{
    int file = -1;
    int cause = mcl_os_open(path, OPEN_TO_MAP, &file);
    if (cause != 0)
        return cause;
    cause = map_all(file, contents);
    close(file);
    return cause;
}

mancala_status mcl_file_map(const char *path, struct chunk *contents, mancala_error *error)
{
    int cause = map_path(path, contents);
    return cause == 0 ? MANCALA_OK : fail(error, "read", path, cause);
}

mancala_status mcl_file_map_occupant(const char *path, struct chunk *contents, mancala_error *error)
{
    *contents = (struct chunk){0};
    int cause = map_path(path, contents);
    return cause == 0 || cause == ENOENT ? MANCALA_OK : fail(error, "write", path, cause);
}

mancala_status mcl_file_true_name(const char *path, char **name)
{
    return mcl_os_resolve(path, name) == ENOMEM ? MANCALA_ERROR_MEMORY : MANCALA_OK;
}

void mcl_file_unmap(struct chunk *contents)
{
    if (contents->length > 0)
        mcl_os_unmap(contents->bytes, contents->length);
    *contents = (struct chunk){0};
}
