/* The moves of the game, to click on or to step through. */
#ifndef BOARD_MOVE_LIST_H
#define BOARD_MOVE_LIST_H

#include "window/window.h"

/* Sets `window->moves`, which g_free() releases. */
GtkWidget *move_list_new(struct window *window);

void move_list_refresh(struct move_list *list);

#endif
