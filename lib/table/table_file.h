/* What the builder needs of a table's file. */
#ifndef MCL_TABLE_TABLE_FILE_H
#define MCL_TABLE_TABLE_FILE_H

#include "table/table.h"

/* Writes a block into the draft of the file that the table will have at `last_seeds`. */
void mcl_table_draft_block(const mancala_table *table, int last_seeds, int seeds, int own_seeds,
                           const char *draft);

/* As mancala_table_save(), but uses up the draft if there is one. `draft` may be NULL. */
mancala_status mcl_table_save(const mancala_table *table, const char *path, const char *draft,
                              mancala_error *error);

#endif
