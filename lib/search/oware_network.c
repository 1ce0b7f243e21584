#include "search/network.h"

const struct network mcl_oware_network = {{{0}}, {0}};
