/* The file dialogs and the clipboard. */
#ifndef BOARD_FILES_H
#define BOARD_FILES_H

#include "window/window.h"

void files_open(struct window *window);
void files_save(struct window *window);
void files_copy(struct window *window);
void files_paste(struct window *window);

#endif
