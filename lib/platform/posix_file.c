/* The calls on files that POSIX and WASI have in common. */

/* With this, glibc's strerror_r() is not that of POSIX, and leaves its buffer empty. */
#undef _GNU_SOURCE

#include "platform/os_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40,
    LONGEST_LINK = 4096
};

int mcl_os_open(const char *path, enum open_mode mode, int *file)
{
    static const int flags[] = {
        [OPEN_TO_READ] = O_RDONLY,
        [OPEN_TO_MAP] = O_RDONLY | O_NONBLOCK,
        [OPEN_TO_CREATE] = O_WRONLY | O_CREAT | O_EXCL,
        [OPEN_TO_CHANGE] = O_RDWR | O_NOFOLLOW,
        [OPEN_TO_JOIN] = O_RDWR | O_NOFOLLOW | O_CREAT,
    };
    *file = open(path, flags[mode] | O_CLOEXEC, 0666);
    return *file >= 0 ? 0 : errno;
}

size_t mcl_os_folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

int mcl_os_follow_links(const char *path, char **target)
{
    *target = NULL;
    for (int links = 0; links < MOST_LINKS; links++) {
        char link[LONGEST_LINK];
        ssize_t length = readlink(path, link, sizeof link);
        if (length <= 0)
            return 0;
        size_t folder = link[0] == '/' ? 0 : mcl_os_folder_length(path);
        char *next = calloc(folder + (size_t)length + 1, 1);
        if (!next)
            return ENOMEM;
        memcpy(next, path, folder);
        memcpy(next + folder, link, (size_t)length);
        free(*target);
        path = *target = next;
    }
    return ELOOP;
}

int mcl_os_check_replaceable(const char *path)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT ? 0 : errno;
    if (!S_ISREG(old.st_mode))
        return S_ISDIR(old.st_mode) ? EISDIR : ENOTSUP;
    return access(path, W_OK) == 0 ? 0 : errno;
}

int mcl_os_sync(int file)
{
    return fsync(file) == 0 ? 0 : errno;
}

int mcl_os_rename(const char *from, const char *to)
{
    return rename(from, to) == 0 ? 0 : errno;
}

void mcl_os_remove(const char *path)
{
    unlink(path);
}

void mcl_os_describe(int cause, char *text, size_t capacity)
{
    (void)strerror_r(cause, text, capacity);
}
