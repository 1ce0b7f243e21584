/* What long work needs: a line of progress, and a way to interrupt it. */
#ifndef LONG_WORK_H
#define LONG_WORK_H

#include <mancala/mancala.h>
#include <stdbool.h>

/* Shows progress on standard error, unless it just did. On a terminal it replaces the last line. */
void show_progress(const char *text);
void clear_progress(void);

/* From now on Ctrl-C sets interrupted() and stops `search`, if any, and the program goes on. */
void catch_interrupts(mancala_search *search);
bool interrupted(void);

#endif
