/* The engine's side of the UCI protocol. */
#ifndef UCI_H
#define UCI_H

#include <stdio.h>

/* Obeys lines until "quit" or the end of the input, and returns once no search is running. */
void uci_serve(FILE *input, FILE *output);

#endif
