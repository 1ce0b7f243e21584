#include "platform/cgroup.h"

#include "platform/os_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    TEXT_BYTES = 4096
};

/* The kernel gives each of these files in one read. One that is missing reads as empty. */
static void read_text(const char *path, char *text, size_t capacity)
{
    int file = -1;
    ssize_t length = 0;
    if (mcl_os_open(path, OPEN_TO_READ, &file) == 0) {
        length = read(file, text, capacity - 1);
        close(file);
    }
    text[length > 0 ? length : 0] = '\0';
}

/* Lowers `limit` to that of a group and of each ancestor, cutting `group` short as it goes. */
static uint64_t climb(const char *mount, const char *controller, char *group, const char *name,
                      uint64_t limit)
{
    for (;;) {
        char path[2 * TEXT_BYTES];
        char number[32];
        (void)snprintf(path, sizeof path, "%s%s%s/%s", mount, controller, group, name);
        read_text(path, number, sizeof number);
        char *end = number;
        uint64_t bytes = strtoull(number, &end, 10);
        if (end != number && bytes < limit)
            limit = bytes;
        char *slash = strrchr(group, '/');
        if (!slash)
            return limit;
        *slash = '\0';
    }
}

uint64_t mcl_cgroup_limit(const char *membership, const char *mount)
{
    char lines[TEXT_BYTES];
    read_text(membership, lines, sizeof lines);
    uint64_t limit = UINT64_MAX;
    char *rest = NULL;
    /* Each line is "number:controllers:group", and version 2 names no controllers. */
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        char *controllers = strchr(line, ':');
        char *group = controllers ? strchr(controllers + 1, ':') : NULL;
        if (!group)
            continue;
        *group++ = '\0';
        if (controllers[1] == '\0')
            limit = climb(mount, "", group, "memory.max", limit);
        else if (strstr(controllers, "memory"))
            limit = climb(mount, "/memory", group, "memory.limit_in_bytes", limit);
    }
    return limit;
}
