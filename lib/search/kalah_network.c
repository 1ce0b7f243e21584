#include "search/network.h"

const struct network mcl_kalah_network = {{{0}}, {0}};
