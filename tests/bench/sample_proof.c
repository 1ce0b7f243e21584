/* Estimates the positions that a proof from the opening will visit, from a sample of its subtrees.
 *
 * A sample walks down the proof. The prover plays the move that a short search likes best. The
 * other side plays at random, strong moves more often, and the sample stands for as many lines as
 * it was unlikely (Knuth, 1975). What is left at the end of the walk is solved. The estimate is
 * rough: it ignores the positions that subtrees share, and easily misses the few largest. */
#include <mancala/mancala.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SAMPLES = 400,
    LEAF_HEIGHT = 26, /* the seeds above the table at which a subtree is solved */
    JUDGING_NODES = 20000,
    MEBIBYTES = 256,
    MOST_MOVES = 255,
    ODDS = 1 << 20
};

struct claim {
    mancala_side prover;
    int margin; /* the least that it claims to win by */
};

static void must(mancala_status status)
{
    if (status < 0) {
        (void)fprintf(stderr, "sample_proof: %s\n", mancala_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static mancala_search *new_search(const mancala_table *table)
{
    mancala_search *search = NULL;
    must(mancala_search_new(&search));
    must(mancala_search_set(search, MANCALA_SEARCH_LEVEL, MANCALA_LEVEL_STRONGEST));
    must(mancala_search_set(search, MANCALA_SEARCH_MEMORY, MEBIBYTES));
    must(mancala_search_set_table(search, table));
    return search;
}

static int seeds_in_pits(const mancala_game *game)
{
    int seeds = -mancala_game_score(game, MANCALA_SOUTH) - mancala_game_score(game, MANCALA_NORTH);
    for (int32_t cell = 0; cell < mancala_rules_cell_count(mancala_game_rules(game)); cell++)
        seeds += mancala_game_seeds(game, cell);
    return seeds;
}

/* Plays one of the moves that the search has scored, and gives the chance that it had. */
static double play_by_chance(const mancala_search *judge, mancala_game *game, mancala_move best,
                             uint64_t *stream)
{
    mancala_move moves[MOST_MOVES];
    double odds[MOST_MOVES];
    double sum = 0;
    size_t count = 0;
    mancala_value top;
    must(mancala_game_legal_moves(game, moves, MOST_MOVES, &count));
    must(mancala_search_move_value(judge, best, &top));
    for (size_t i = 0; i < count; i++) {
        mancala_value value;
        must(mancala_search_move_value(judge, moves[i], &value));
        double loss = (top.centiseeds - value.centiseeds) / 400.0;
        sum += odds[i] = 1 / (1 + loss * (1 + loss));
    }
    double drawn = sum * mancala_random_below(stream, ODDS) / ODDS;
    for (size_t i = 0; i < count; i++) {
        drawn -= odds[i];
        if (drawn < 0 || i + 1 == count) {
            must(mancala_game_play(game, moves[i]));
            return odds[i] / sum;
        }
    }
    return 1;
}

/* Gives the positions that it took, and counts a failure if the claim does not hold. */
static double solve_leaf(mancala_search *solver, const mancala_game *game, struct claim claim,
                         int *failures)
{
    int own_turn = mancala_game_mover(game) == claim.prover;
    int goal = own_turn ? claim.margin : 1 - claim.margin;
    mancala_value value;
    mancala_search_info info = {.size = sizeof info};
    must(mancala_search_set(solver, MANCALA_SEARCH_WINDOW_LOW, goal - 1));
    must(mancala_search_set(solver, MANCALA_SEARCH_WINDOW_HIGH, goal));
    must(mancala_search_solve(solver, game, &value, NULL));
    must(mancala_search_get_info(solver, &info));
    *failures += (value.lower >= goal) != own_turn;
    return (double)info.nodes;
}

static void sample(mancala_game *game, const mancala_table *table, int table_seeds,
                   const char *text)
{
    int bound = (int)strtol(text + 1, NULL, 10);
    struct claim claim = {MANCALA_SOUTH, bound};
    if (text[0] == 'u')
        claim = (struct claim){MANCALA_NORTH, -bound};
    mancala_search *judge = new_search(table);
    mancala_search *solver = new_search(table);
    must(mancala_search_set(judge, MANCALA_SEARCH_NODES, JUDGING_NODES));
    uint64_t stream = 1;
    double halves[2] = {0};
    int failures = 0;
    for (int i = 0; i < SAMPLES; i++) {
        double lines = 1;
        must(mancala_game_reset(game));
        while (mancala_game_reason(game) == MANCALA_REASON_NONE &&
               seeds_in_pits(game) > table_seeds + LEAF_HEIGHT) {
            mancala_move best = MANCALA_MOVE_NONE;
            int proving = mancala_game_mover(game) == claim.prover;
            must(mancala_search_set(judge, MANCALA_SEARCH_ALL_MOVES, !proving));
            must(mancala_search_run(judge, game, &best));
            if (proving)
                must(mancala_game_play(game, best));
            else
                lines /= play_by_chance(judge, game, best, &stream);
        }
        if (mancala_game_reason(game) == MANCALA_REASON_NONE)
            halves[i % 2] += 2 * lines * solve_leaf(solver, game, claim, &failures) / SAMPLES;
    }
    printf("%s: %.2g positions (%.2g and %.2g by halves); it failed in %d of %d samples\n", text,
           (halves[0] + halves[1]) / 2, halves[0], halves[1], failures, SAMPLES);
    (void)fflush(stdout);
    mancala_search_free(solver);
    mancala_search_free(judge);
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        (void)fputs("Usage: sample_proof RULES TABLE-SEEDS CLAIM...\n"
                    "A claim is a lower or an upper bound on South's margin, such as l4 or u10.\n",
                    stderr);
        return 2;
    }
    mancala_rules *rules = NULL;
    mancala_game *game = NULL;
    mancala_table *table = NULL;
    int table_seeds = (int)strtol(argv[2], NULL, 10);
    must(mancala_rules_parse(argv[1], strlen(argv[1]), &rules, NULL));
    must(mancala_game_new(rules, &game));
    must(mancala_table_build(rules, table_seeds, 2, NULL, NULL, &table, NULL));
    for (int i = 3; i < argc; i++)
        sample(game, table, table_seeds, argv[i]);
    mancala_table_free(table);
    mancala_game_free(game);
    mancala_rules_free(rules);
    return EXIT_SUCCESS;
}
