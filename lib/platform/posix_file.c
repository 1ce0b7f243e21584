/* The calls on files that POSIX and WASI have in common. */
#include "platform/os_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int mcl_os_open(const char *path, enum open_mode mode, int *file)
{
    static const int flags[] = {
        [OPEN_TO_READ] = O_RDONLY,
        [OPEN_TO_MAP] = O_RDONLY | O_NONBLOCK,
        [OPEN_TO_CREATE] = O_WRONLY | O_CREAT | O_EXCL,
    };
    *file = open(path, flags[mode] | O_CLOEXEC, 0666);
    return *file >= 0 ? 0 : errno;
}

int mcl_os_check_replaceable(const char *path)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return 0;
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
