#include "model/controller.h"

#include "model/words.h"

#include <stdlib.h>
#include <string.h>

/* Seconds for a person to see whose turn it is, and to read who goes first. */
static const double turn_hesitation = 0.5;
static const double herald_time = 1.6;

const mancala_rules *controller_rules(const struct controller *controller)
{
    return mancala_game_rules(controller->game);
}

bool controller_is_computer(const struct controller *controller, mancala_side side)
{
    return controller->person == MANCALA_NOBODY ? controller->settings.seating == SEATING_WATCH
                                                : side != controller->person;
}

mancala_side controller_near_side(const struct controller *controller)
{
    return controller->person == MANCALA_NORTH ? MANCALA_NORTH : MANCALA_SOUTH;
}

bool controller_is_busy(const struct controller *controller)
{
    return controller->phase == PHASE_MOVING || controller->herald > 0 ||
           thinker_is_at_work(&controller->thinker);
}

bool controller_has_moves_ahead(const struct controller *controller)
{
    return mancala_game_ply(controller->game) < mancala_game_history_length(controller->game);
}

void controller_tell(struct controller *controller, struct phrase note)
{
    controller->note = note;
    controller->refused = false;
    controller->refused_cell = NO_CELL;
    controller->revision++;
}

bool controller_refuse(struct controller *controller, struct phrase reason)
{
    controller_tell(controller, reason);
    controller->refused = true;
    return false;
}

static void refuse_status(struct controller *controller, mancala_status status)
{
    controller_refuse(controller, sentence(mancala_status_message(status)));
}

static void fail_to_think(struct controller *controller, mancala_status status)
{
    if (controller->phase == PHASE_THINKING) {
        controller->phase = PHASE_PAUSED;
        controller->paused = true;
    }
    refuse_status(controller, status);
}

static void start_thinking(struct controller *controller, int level)
{
    mancala_status status =
        thinker_start(&controller->thinker, controller->game, level, controller->search_seed);
    if (status < 0)
        fail_to_think(controller, status);
}

static bool can_advise(const struct controller *controller)
{
    return controller->phase == PHASE_WAITING || controller->phase == PHASE_PAUSED;
}

static void seek_advice(struct controller *controller)
{
    bool wanted = controller->settings.scores || controller->hint_wanted;
    if (wanted && can_advise(controller) && !controller->advised &&
        !thinker_is_at_work(&controller->thinker))
        start_thinking(controller, LEVEL_ANALYSIS);
}

static void interrupt(struct controller *controller)
{
    thinker_abandon(&controller->thinker);
    timeline_stop(&controller->timeline, &controller->scene);
    scene_show(&controller->scene, controller->game);
    controller->mover = mancala_game_mover(controller->game);
    controller->herald = 0;
    controller->advised = false;
    controller->hint_wanted = false;
    controller->revision++;
}

static int last_played_cell(const mancala_game *game)
{
    mancala_side side = MANCALA_NOBODY;
    mancala_move move = MANCALA_MOVE_NONE;
    if (mancala_game_history(game, mancala_game_ply(game) - 1, &side, &move) < 0)
        return NO_CELL;
    int cell = mancala_rules_move_cell(mancala_game_rules(game), side, move);
    return cell < 0 ? NO_CELL : cell;
}

void controller_settle(struct controller *controller)
{
    interrupt(controller);
    controller->played_cell = last_played_cell(controller->game);
    controller->hesitation = turn_hesitation;
    if (mancala_game_reason(controller->game) != MANCALA_REASON_NONE)
        controller->phase = PHASE_OVER;
    else if (!controller_is_computer(controller, controller->mover))
        controller->phase = PHASE_WAITING;
    else
        controller->phase = controller->paused ? PHASE_PAUSED : PHASE_THINKING;

    if (controller->phase == PHASE_THINKING)
        start_thinking(controller, controller->settings.level);
    seek_advice(controller);
}

static bool is_next_in_history(const mancala_game *game, mancala_move move)
{
    mancala_move next = MANCALA_MOVE_NONE;
    return mancala_game_history(game, mancala_game_ply(game), NULL, &next) == MANCALA_OK &&
           next == move;
}

void controller_perform(struct controller *controller, mancala_move move)
{
    mancala_game *game = controller->game;
    interrupt(controller);
    struct phrase account = words_for_move(controller, move);
    mancala_status status = timeline_start(&controller->timeline, &controller->scene, game, move);
    if (status == MANCALA_OK)
        status = controller->paused && is_next_in_history(game, move)
                     ? mancala_game_redo(game)
                     : mancala_game_play(game, move);
    if (status < 0) {
        controller->paused = true;
        controller_settle(controller);
        refuse_status(controller, status);
        return;
    }
    controller->phase = PHASE_MOVING;
    controller->played_cell = last_played_cell(game);
    controller_tell(controller, account);
    if (controller->settings.speed == SPEED_INSTANT)
        controller_settle(controller);
}

/* `drawn` is the person's side if the seating leaves it open. */
static void seat(struct controller *controller, mancala_side drawn)
{
    const mancala_side sides[] = {[SEATING_DRAWN] = drawn,
                                  [SEATING_SOUTH] = MANCALA_SOUTH,
                                  [SEATING_NORTH] = MANCALA_NORTH,
                                  [SEATING_TWO_PEOPLE] = MANCALA_NOBODY,
                                  [SEATING_WATCH] = MANCALA_NOBODY};
    controller->person = sides[controller->settings.seating];
}

static bool is_at_opening(const mancala_game *game)
{
    mancala_game *fresh = NULL;
    uint64_t hash = 0;
    uint64_t opening = 0;
    bool same = mancala_game_new(mancala_game_rules(game), &fresh) == MANCALA_OK &&
                mancala_game_hash(fresh, &opening) == MANCALA_OK &&
                mancala_game_hash(game, &hash) == MANCALA_OK && hash == opening;
    mancala_game_free(fresh);
    return same && mancala_game_ply(game) == 0;
}

bool controller_adopt(struct controller *controller, mancala_game *game)
{
    const mancala_rules *rules = mancala_game_rules(game);
    if (mancala_rules_cell_count(rules) > MOST_CELLS ||
        mancala_rules_move_count(rules) > MOST_MOVES) {
        mancala_game_free(game);
        return controller_refuse(controller, phrase("That board is too large to show."));
    }
    timeline_stop(&controller->timeline, &controller->scene);
    mancala_game_free(controller->game);
    controller->game = game;
    controller->paused = false;
    controller->search_seed = mancala_random_below(&controller->stream, INT32_MAX);
    bool opening = is_at_opening(game);
    mancala_side to_move = mancala_game_reason(game) ? MANCALA_NOBODY : mancala_game_mover(game);
    seat(controller, opening ? mancala_random_below(&controller->stream, 2) : to_move);
    scene_deal(&controller->scene, game);
    controller_tell(controller,
                    opening ? words_for_opening(controller) : words_for_seats(controller));
    controller_settle(controller);
    controller->herald = opening ? herald_time : 0;
    return true;
}

struct controller *controller_new(mancala_game *game, struct settings settings, uint64_t seed)
{
    struct controller *controller = calloc(1, sizeof *controller);
    if (!controller) {
        mancala_game_free(game);
        return NULL;
    }
    controller->settings = settings;
    controller->stream = seed;
    if (controller_adopt(controller, game))
        return controller;
    free(controller);
    return NULL;
}

void controller_free(struct controller *controller)
{
    interrupt(controller);
    mancala_game_free(controller->game);
    free(controller);
}

void controller_new_game(struct controller *controller, const mancala_rules *rules)
{
    mancala_game *game = NULL;
    mancala_status status = mancala_game_new(rules, &game);
    if (status < 0)
        refuse_status(controller, status);
    else
        controller_adopt(controller, game);
}

void controller_configure(struct controller *controller, struct settings settings)
{
    bool reseated = settings.seating != controller->settings.seating;
    bool rethink = settings.level != controller->settings.level;
    controller->settings = settings;
    controller->revision++;
    if (reseated) {
        seat(controller, controller_near_side(controller));
        controller->paused = controller_has_moves_ahead(controller);
        controller_tell(controller, words_for_seats(controller));
    }
    if ((reseated && controller->phase != PHASE_EDITING) ||
        (rethink && controller->phase == PHASE_THINKING))
        controller_settle(controller);
    if (settings.speed == SPEED_INSTANT)
        controller_skip(controller);
    seek_advice(controller);
}

void controller_skip(struct controller *controller)
{
    if (controller->phase == PHASE_MOVING)
        controller_settle(controller);
}

void controller_pause(struct controller *controller, bool paused)
{
    controller->paused = paused;
    controller->revision++;
    if (controller->phase == PHASE_THINKING || controller->phase == PHASE_PAUSED)
        controller_settle(controller);
}

mancala_move controller_move_at(const struct controller *controller, int cell)
{
    const mancala_rules *rules = controller_rules(controller);
    for (mancala_move move = 0; cell >= 0 && move < mancala_rules_move_count(rules); move++) {
        if (mancala_rules_move_cell(rules, controller->mover, move) == cell)
            return move;
    }
    return MANCALA_MOVE_NONE;
}

mancala_move controller_pitless_move(const struct controller *controller)
{
    const mancala_rules *rules = controller_rules(controller);
    if (controller->phase != PHASE_WAITING)
        return MANCALA_MOVE_NONE;
    for (mancala_move move = 0; move < mancala_rules_move_count(rules); move++) {
        if (mancala_rules_move_cell(rules, controller->mover, move) < 0 &&
            mancala_game_check(controller->game, move) == MANCALA_OK)
            return move;
    }
    return MANCALA_MOVE_NONE;
}

/* Tells whether a person can move now. If not, it says why, or skips the animation. */
static bool accepts_move(struct controller *controller)
{
    if (controller->phase == PHASE_MOVING)
        controller_skip(controller);
    else if (controller->phase != PHASE_WAITING)
        controller_refuse(controller, words_for_not_now(controller));
    else
        return true;
    return false;
}

void controller_play(struct controller *controller, mancala_move move)
{
    if (!accepts_move(controller))
        return;
    mancala_status status = mancala_game_check(controller->game, move);
    if (status < 0) {
        refuse_status(controller, status);
        return;
    }
    controller->paused = false;
    controller_perform(controller, move);
}

void controller_click(struct controller *controller, int cell)
{
    if (cell == NO_CELL) {
        controller_skip(controller);
        return;
    }
    if (!accepts_move(controller))
        return;
    mancala_move move = controller_move_at(controller, cell);
    if (move != MANCALA_MOVE_NONE)
        controller_play(controller, move);
    else if (describe_cell(controller_rules(controller), cell).kind == MANCALA_CELL_PIT)
        refuse_status(controller, MANCALA_ERROR_WRONG_SIDE);
    else
        controller_refuse(controller, phrase("That is a store. Choose one of your pits."));
    if (controller->refused)
        controller->refused_cell = cell;
}

void controller_type(struct controller *controller, const char *text)
{
    mancala_move move = MANCALA_MOVE_NONE;
    mancala_error error = {0};
    if (!accepts_move(controller))
        return;
    if (mancala_rules_parse_move(controller_rules(controller), controller->mover, text,
                                 strlen(text), &move, &error) < 0)
        controller_refuse(controller, sentence(error.message));
    else
        controller_play(controller, move);
}

mancala_move controller_hinted_move(const struct controller *controller)
{
    return controller->advised && controller->hint_wanted ? controller->advice.best
                                                          : MANCALA_MOVE_NONE;
}

void controller_hint(struct controller *controller)
{
    controller_skip(controller);
    if (!can_advise(controller)) {
        controller_refuse(controller, words_for_not_now(controller));
        return;
    }
    controller->hint_wanted = true;
    controller_tell(controller, words_for_hint(controller));
    seek_advice(controller);
}

static void act_on(struct controller *controller, const struct thought *thought)
{
    if (thought->status < 0) {
        fail_to_think(controller, thought->status);
    } else if (controller->phase == PHASE_THINKING) {
        controller_perform(controller, thought->best);
    } else {
        controller->advice = *thought;
        controller->advised = true;
        controller->revision++;
        if (controller->hint_wanted)
            controller_tell(controller, words_for_hint(controller));
    }
}

void controller_advance(struct controller *controller, double seconds)
{
    const double rates[] = {
        [SPEED_SLOW] = 0.5, [SPEED_NORMAL] = 1, [SPEED_FAST] = 2.5, [SPEED_INSTANT] = 2.5};
    seconds *= rates[controller->settings.speed];
    if (controller->phase == PHASE_MOVING) {
        if (!timeline_advance(&controller->timeline, &controller->scene, seconds))
            controller_settle(controller);
        return;
    }
    if (controller->herald > 0) {
        controller->herald -= seconds;
        controller->revision += controller->herald <= 0;
        return;
    }
    controller->hesitation -= seconds;
    if (controller->phase == PHASE_THINKING && controller->hesitation > 0)
        return;
    struct thought thought;
    if (thinker_collect(&controller->thinker, &thought))
        act_on(controller, &thought);
}
