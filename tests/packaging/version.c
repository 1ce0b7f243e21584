/* Prints the version of the headers, then that of the library. */
#include <mancala/mancala.h>
#include <stdio.h>

int main(void)
{
    printf("%d.%d.%d %s\n", MANCALA_VERSION_MAJOR, MANCALA_VERSION_MINOR, MANCALA_VERSION_PATCH,
           mancala_version());
    return 0;
}
