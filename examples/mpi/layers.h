/* Sharing the layers of a table's file among the ranks. */
#ifndef LAYERS_H
#define LAYERS_H

#include <mancala/mancala.h>

/* On every rank: builds parts until all the layers up to `most_seeds` have theirs. Gives the exit
 * status. */
int build_layers(mancala_table_builder *builder, int32_t most_seeds);

#endif
