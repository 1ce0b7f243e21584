/* The calls on files that POSIX has and WASI lacks. */
#include "platform/os_file.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>

int mcl_os_resolve(const char *path, char **target)
{
    *target = realpath(path, NULL);
    return !*target && errno == ENOMEM ? ENOMEM : 0;
}

void mcl_os_copy_permissions(const char *path, int file)
{
    struct stat old;
    if (stat(path, &old) == 0)
        (void)fchmod(file, old.st_mode & 0777);
}

int mcl_os_map(int file, size_t length, const void **bytes)
{
    *bytes = mmap(NULL, length, PROT_READ, MAP_PRIVATE, file, 0);
    return *bytes != MAP_FAILED ? 0 : errno;
}

void mcl_os_unmap(const void *bytes, size_t length)
{
    munmap((void *)bytes, length);
}
