/* Every command, with its shortcut and its place in the menu. */
#ifndef BOARD_ACTIONS_H
#define BOARD_ACTIONS_H

#include "window/window.h"

void actions_install(struct window *window);
void actions_refresh(struct window *window);
GMenuModel *actions_menu(void);

#endif
