#include "narration.h"

#include "game_text.h"
#include "output.h"

enum {
    EVENTS_PER_PAGE = 1024
};

/* What the preview of a move does not tell. */
struct aftermath {
    int32_t tribute[2];
    int32_t swept[2];
    mancala_side passer;
};

static struct aftermath aftermath_of(const mancala_game *game, mancala_move move)
{
    struct aftermath aftermath = {.passer = MANCALA_NOBODY};
    size_t total = 1;
    for (size_t first = 0; first < total; first += EVENTS_PER_PAGE) {
        mancala_event page[EVENTS_PER_PAGE];
        must(mancala_game_events(game, move, first, page, EVENTS_PER_PAGE, &total));
        for (size_t i = 0; i < EVENTS_PER_PAGE && first + i < total; i++) {
            if (page[i].kind == MANCALA_EVENT_TRIBUTE)
                aftermath.tribute[page[i].side] += page[i].count;
            else if (page[i].kind == MANCALA_EVENT_SWEEP)
                aftermath.swept[page[i].side] += page[i].count;
            else if (page[i].kind == MANCALA_EVENT_PASS)
                aftermath.passer = page[i].side;
        }
    }
    return aftermath;
}

static void narrate_sowing(const mancala_game *game, const mancala_preview *preview)
{
    if (preview->laps > 1)
        printf("a relay of %d laps, ending in ", preview->laps);
    else
        printf("the last seed lands in ");
    if (cell_of(game, preview->landing).kind == MANCALA_CELL_STORE)
        printf("the store.\n");
    else
        printf("%s.\n", pit_text(game, preview->landing).chars);
    if (preview->claimed >= 0)
        printf("  Pit %s becomes a tuzdyk.\n", pit_text(game, preview->claimed).chars);
    if (preview->captured > 0)
        printf("  It captures %d seed%s.\n", preview->captured, plural(preview->captured));
    if (preview->spared)
        printf("  It would take the whole row, a grand slam, so it takes nothing.\n");
    if (preview->extra_turn)
        printf("  It earns an extra turn.\n");
}

static void narrate_aftermath(struct aftermath aftermath)
{
    for (mancala_side side = MANCALA_SOUTH; side <= MANCALA_NORTH; side++) {
        if (aftermath.tribute[side] > 0)
            printf("  %s's tuzdyk collects %d seed%s.\n", side_name(side), aftermath.tribute[side],
                   plural(aftermath.tribute[side]));
        if (aftermath.swept[side] > 0)
            printf("  %s banks %d leftover seed%s.\n", side_name(side), aftermath.swept[side],
                   plural(aftermath.swept[side]));
    }
    if (aftermath.passer != MANCALA_NOBODY)
        printf("  %s has no move, and passes.\n", side_name(aftermath.passer));
}

void narrate_move(const mancala_game *game, mancala_move move, const char *who)
{
    mancala_preview preview = {.size = sizeof preview};
    must(mancala_game_preview(game, move, &preview));
    printf("%s plays %s: ", who, next_move_text(game, move).chars);
    if (mancala_rules_move_kind(mancala_game_rules(game), move) == MANCALA_MOVE_SWAP)
        printf("the swap. The rows and the stores change sides.\n");
    else
        narrate_sowing(game, &preview);
    narrate_aftermath(aftermath_of(game, move));
}
