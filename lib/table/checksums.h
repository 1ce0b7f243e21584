/* The checksums of a table's layers. */
#ifndef MCL_TABLE_CHECKSUMS_H
#define MCL_TABLE_CHECKSUMS_H

#include "table/table.h"

/* Writes one for each layer from 0 to `seeds`. Their blocks must be in place. */
void mcl_layer_checksums(const mancala_table *table, int seeds, uint64_t *sums);

#endif
