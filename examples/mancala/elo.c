#include "elo.h"

#include <stdbool.h>

/* The odds grow tenfold in 400 points. */
#define ODDS_PER_POINT 1.0057730630017383
#define Z_FOR_95_PERCENT 1.959964

/*
 * Tries every whole difference. The interval is Wilson's, which holds up at 0% and 100%: all the
 * differences under which the score would be no surprise. Taking a draw as half a win can only
 * widen it.
 */
struct elo elo_of(int wins, int draws, int losses)
{
    double games = wins + draws + losses;
    double score = (wins + draws / 2.0) / games;
    double odds = 1;
    for (int point = 0; point < ELO_UNBOUNDED; point++)
        odds /= ODDS_PER_POINT;

    struct elo elo = {.lower = ELO_UNBOUNDED};
    double least_error = 1;
    for (int difference = -ELO_UNBOUNDED; difference <= ELO_UNBOUNDED; difference++) {
        double expected = odds / (1 + odds);
        double error = (score - expected) * (score - expected);
        bool plausible =
            error <= Z_FOR_95_PERCENT * Z_FOR_95_PERCENT * expected * (1 - expected) / games;
        if (error < least_error) {
            least_error = error;
            elo.estimate = difference;
        }
        if (plausible && difference < elo.lower)
            elo.lower = difference;
        if (plausible)
            elo.upper = difference;
        odds *= ODDS_PER_POINT;
    }
    return elo;
}
