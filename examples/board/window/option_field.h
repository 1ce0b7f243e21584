/* A control for any option, made from what the library says of it. */
#ifndef BOARD_OPTION_FIELD_H
#define BOARD_OPTION_FIELD_H

#include <gtk/gtk.h>
#include <mancala/mancala.h>

/* `changed` is called with `data` as its first argument. */
GtkWidget *option_field_new(int32_t key, GCallback changed, gpointer data);

void option_field_show(GtkWidget *field, int32_t key, int64_t value);
mancala_status option_field_read(GtkWidget *field, int32_t key, int64_t *value,
                                 mancala_error *error);

#endif
