/* Watching the general engine play a move on a copy of the position. */
#include "board/sowing.h"
#include "game/game.h"

static void rehearse(const mancala_game *game, mancala_move move, struct observer *observer,
                     struct position *after)
{
    const struct ruleset *rules = game->rules.set;
    game_position(game, after);
    mcl_play(rules, after, move, observer);
    int reason = mcl_trail_calls[game->trail.kernel]->cycle_reason(&game->trail, rules, after);
    if (reason != MANCALA_REASON_NONE)
        mcl_end_cycle(rules, after, reason, observer);
    announce(observer, after->turn.legal ? MANCALA_EVENT_TURN : MANCALA_EVENT_END,
             store_cell(rules, after->turn.mover), after->turn.mover);
}

struct pager {
    struct observer observer;
    mancala_event *events;
    size_t first;
    size_t capacity;
    size_t total;
};

static void page_event(struct observer *observer, const mancala_event *event)
{
    struct pager *pager = (struct pager *)observer;
    if (pager->total >= pager->first && pager->total - pager->first < pager->capacity)
        pager->events[pager->total - pager->first] = *event;
    pager->total++;
}

mancala_status mancala_game_events(const mancala_game *game, mancala_move move, size_t first,
                                   mancala_event *events, size_t capacity, size_t *total)
{
    if (!events && capacity > 0)
        return MANCALA_ERROR_NULL;
    mancala_status status = mancala_game_check(game, move);
    if (status < 0)
        return status;
    struct pager pager = {{page_event}, events, first, capacity, 0};
    struct position after;
    rehearse(game, move, &pager.observer, &after);
    if (total)
        *total = pager.total;
    return MANCALA_OK;
}

struct summary {
    struct observer observer;
    mancala_preview preview;
};

static void sum_event(struct observer *observer, const mancala_event *event)
{
    mancala_preview *preview = &((struct summary *)observer)->preview;
    preview->laps += event->kind == MANCALA_EVENT_LIFT;
    preview->spared |= event->kind == MANCALA_EVENT_SPARE;
    preview->extra_turn |= event->kind == MANCALA_EVENT_EXTRA_TURN;
    if (event->kind == MANCALA_EVENT_SOW || event->kind == MANCALA_EVENT_OVERFLOW)
        preview->landing = event->target;
    if (event->kind == MANCALA_EVENT_CAPTURE)
        preview->captured += event->count;
    if (event->kind == MANCALA_EVENT_CLAIM && event->source == preview->landing)
        preview->claimed = event->source;
}

mancala_status mancala_game_preview(const mancala_game *game, mancala_move move,
                                    mancala_preview *preview)
{
    if (!game || !preview)
        return MANCALA_ERROR_NULL;
    if (preview->size != sizeof *preview)
        return MANCALA_ERROR_RANGE;
    mancala_status status = mancala_game_check(game, move);
    if (status < 0)
        return status;
    struct summary summary = {{sum_event}, {.size = preview->size, .landing = -1, .claimed = -1}};
    struct position after;
    rehearse(game, move, &summary.observer, &after);

    mancala_side mover = mancala_game_mover(game);
    *preview = summary.preview;
    preview->gained =
        after.seeds[store_cell(game->rules.set, mover)] - mancala_game_score(game, mover);
    preview->extra_turn &= after.turn.legal && after.turn.mover == mover;
    preview->next_mover = after.turn.mover;
    preview->reason = after.turn.reason;
    return MANCALA_OK;
}
