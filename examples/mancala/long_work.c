#include "long_work.h"

#include "system.h"

#include <stdatomic.h>

enum {
    PROGRESS_WIDTH = 79
};

static atomic_bool interrupt_seen;
static mancala_search *_Atomic search_to_stop;

void show_progress(const char *text)
{
    if (system_is_terminal(stderr))
        (void)fprintf(stderr, "\r%-*.*s\r", PROGRESS_WIDTH, PROGRESS_WIDTH, text);
    else
        (void)fprintf(stderr, "%s\n", text);
}

void clear_progress(void)
{
    if (system_is_terminal(stderr))
        show_progress("");
}

static void on_interrupt(void)
{
    interrupt_seen = true;
    (void)mancala_search_stop(search_to_stop);
}

void catch_interrupts(mancala_search *search)
{
    search_to_stop = search;
    system_on_interrupt(on_interrupt);
}

bool interrupted(void)
{
    return interrupt_seen;
}
