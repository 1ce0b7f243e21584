/* Stands in for libFuzzer: gives the target each file of the folders that are named. */
#include "fuzz.h"
#include "platform/file.h"

#include <dirent.h>
#include <stdio.h>

static void run_file(const char *folder, const char *name)
{
    char path[4096];
    char *bytes = NULL;
    size_t length = 0;
    snprintf(path, sizeof path, "%s/%s", folder, name);
    fprintf(stderr, "%s\n", path);
    REQUIRE(mcl_file_read(path, 1 << 20, &bytes, &length, NULL) == MANCALA_OK);
    LLVMFuzzerTestOneInput((const uint8_t *)bytes, length);
    free(bytes);
}

int main(int argc, char **argv)
{
    int files = 0;
    for (int i = 1; i < argc; i++) {
        DIR *folder = opendir(argv[i]);
        REQUIRE(folder);
        for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
            if (entry->d_name[0] != '.') {
                run_file(argv[i], entry->d_name);
                files++;
            }
        }
        closedir(folder);
    }
    return files > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
