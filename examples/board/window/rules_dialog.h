/* The rules in plain words, beside the presets and options that the library lists. */
#ifndef BOARD_RULES_DIALOG_H
#define BOARD_RULES_DIALOG_H

#include "window/window.h"

void rules_dialog_show(struct window *window);

#endif
