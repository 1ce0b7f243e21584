/* The difference in strength that a match's score suggests. */
#ifndef ELO_H
#define ELO_H

/* A difference of this size, either way, stands for one with no bound. */
enum {
    ELO_UNBOUNDED = 3000
};

struct elo {
    int estimate;
    int lower; /* The ends of the 95% interval. */
    int upper;
};

/* There must have been at least one game. */
struct elo elo_of(int wins, int draws, int losses);

#endif
