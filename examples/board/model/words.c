#include "model/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct phrase phrase(const char *format, ...)
{
    struct phrase result = {""};
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(result.text, sizeof result.text, format, arguments) < 0)
        result.text[0] = '\0';
    va_end(arguments);
    return result;
}

static void append(struct phrase *whole, struct phrase part)
{
    *whole = phrase("%s%s", whole->text, part.text);
}

struct phrase sentence(const char *message)
{
    size_t length = strlen(message);
    struct phrase result = phrase("%s%s", message, length && message[length - 1] == '?' ? "" : ".");
    if (result.text[0] >= 'a' && result.text[0] <= 'z')
        result.text[0] = (char)(result.text[0] - 'a' + 'A');
    return result;
}

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

const char *words_for_side(mancala_side side)
{
    return side == MANCALA_SOUTH ? "South" : "North";
}

const char *words_for_player(const struct controller *controller, mancala_side side)
{
    if (controller->person == MANCALA_NOBODY)
        return words_for_side(side);
    return side == controller->person ? "You" : "Computer";
}

/* The player as the subject of a sentence. */
static const char *subject(const struct controller *controller, mancala_side side)
{
    bool opponent = controller->person != MANCALA_NOBODY && side != controller->person;
    return opponent ? "The computer" : words_for_player(controller, side);
}

struct phrase words_for_letter(const mancala_rules *rules, mancala_side side, mancala_move move)
{
    struct phrase letter = {""};
    mancala_rules_format_move(rules, side, move, letter.text, sizeof letter.text, NULL);
    return letter;
}

struct phrase words_for_pit(const mancala_rules *rules, int cell)
{
    mancala_side owner = describe_cell(rules, cell).owner;
    for (mancala_move move = 0; move < mancala_rules_move_count(rules); move++) {
        if (mancala_rules_move_cell(rules, owner, move) == cell)
            return words_for_letter(rules, owner, move);
    }
    return (struct phrase){""};
}

static struct phrase name_cell(const mancala_rules *rules, int cell)
{
    mancala_cell description = describe_cell(rules, cell);
    if (description.kind == MANCALA_CELL_STORE)
        return phrase("%s's store", words_for_side(description.owner));
    return phrase("pit %s", words_for_pit(rules, cell).text);
}

static struct phrase announce_result(const struct controller *controller)
{
    const mancala_game *game = controller->game;
    mancala_side winner = mancala_game_winner(game);
    mancala_side first = winner == MANCALA_NOBODY ? MANCALA_SOUTH : winner;
    struct phrase score =
        phrase("%d–%d", mancala_game_score(game, first), mancala_game_score(game, !first));
    if (winner == MANCALA_NOBODY)
        return phrase("A draw, %s", score.text);
    return phrase("%s %s, %s", subject(controller, winner),
                  winner == controller->person ? "win" : "wins", score.text);
}

struct phrase words_for_headline(const struct controller *controller)
{
    const char *mover = subject(controller, controller->mover);
    bool yours = controller->mover == controller->person;
    switch (controller->phase) {
    case PHASE_WAITING:
        return yours ? phrase("Your move") : phrase("%s to move", mover);
    case PHASE_THINKING:
        return phrase("%s is thinking…", mover);
    case PHASE_MOVING:
        return phrase("%s %s sowing…", mover, yours ? "are" : "is");
    case PHASE_PAUSED:
        return phrase("Paused: %s to move", words_for_side(controller->mover));
    case PHASE_EDITING:
        return phrase("Setting up a position");
    default:
        return announce_result(controller);
    }
}

struct phrase words_for_first(const struct controller *controller)
{
    mancala_side first = controller->mover;
    return phrase("%s %s first", subject(controller, first),
                  first == controller->person ? "go" : "goes");
}

struct phrase words_for_opening(const struct controller *controller)
{
    return phrase("%s%s.", controller->settings.seating == SEATING_DRAWN ? "Lots are drawn. " : "",
                  words_for_first(controller).text);
}

struct phrase words_for_seats(const struct controller *controller)
{
    if (controller->person != MANCALA_NOBODY)
        return phrase("You play %s, the near row.", words_for_side(controller->person));
    if (controller->settings.seating == SEATING_WATCH)
        return phrase("The computer plays both sides.");
    return phrase("Two people play, with South on the near row.");
}

struct phrase words_for_not_now(const struct controller *controller)
{
    switch (controller->phase) {
    case PHASE_OVER:
        return sentence(mancala_status_message(MANCALA_ERROR_GAME_OVER));
    case PHASE_EDITING:
        return phrase("Finish setting up the position first.");
    case PHASE_PAUSED:
        return phrase("It is the computer's turn. Choose Continue to let it move.");
    default:
        return phrase("It is the computer's turn.");
    }
}

struct phrase words_for_hint(const struct controller *controller)
{
    const mancala_rules *rules = controller_rules(controller);
    mancala_move move = controller_hinted_move(controller);
    if (move == MANCALA_MOVE_NONE)
        return phrase("Looking for a hint…");
    if (mancala_rules_move_kind(rules, move) == MANCALA_MOVE_SWAP)
        return phrase("Hint: swap sides.");
    return phrase("Hint: play %s.", words_for_letter(rules, controller->mover, move).text);
}

const char *words_for_cause(const mancala_error *error)
{
    return error->message[0] ? error->message : mancala_status_message(error->status);
}

struct phrase words_for_error(const char *outcome, const mancala_error *error)
{
    const char *cause = words_for_cause(error);
    if (error->line > 0)
        return phrase("%s: %s (line %d, column %d).", outcome, cause, error->line, error->column);
    return sentence(phrase("%s: %s", outcome, cause).text);
}

/* What a move brings besides the sowing, as a list that opens with a comma. */
static struct phrase list_effects(const struct controller *controller,
                                  const mancala_preview *preview)
{
    struct phrase effects = {""};
    if (preview->laps > 1)
        append(&effects, phrase(", in %d laps", preview->laps));
    if (preview->captured > 0)
        append(&effects,
               phrase(", capturing %d seed%s", preview->captured, plural(preview->captured)));
    if (preview->claimed >= 0)
        append(&effects, phrase(", making a tuzdyk"));
    if (preview->spared)
        append(&effects, phrase(", a grand slam that takes nothing"));
    if (preview->extra_turn)
        append(&effects, phrase(", earning another move"));
    else if (preview->reason != MANCALA_REASON_NONE)
        append(&effects, phrase(", ending the game"));
    else if (preview->next_mover == controller->mover)
        append(&effects, phrase(", and the other side must pass"));
    return effects;
}

struct phrase words_for_move(const struct controller *controller, mancala_move move)
{
    const mancala_rules *rules = controller_rules(controller);
    const char *mover = subject(controller, controller->mover);
    mancala_preview preview = {.size = sizeof preview};
    mancala_game_preview(controller->game, move, &preview);
    if (mancala_rules_move_kind(rules, move) == MANCALA_MOVE_SWAP)
        return phrase("%s swapped sides.", mover);
    return phrase("%s played %s%s.", mover, words_for_letter(rules, controller->mover, move).text,
                  list_effects(controller, &preview).text);
}

struct phrase words_for_forecast(const struct controller *controller,
                                 const struct forecast *forecast)
{
    const mancala_rules *rules = controller_rules(controller);
    if (forecast->cell == NO_CELL)
        return (struct phrase){""};
    return phrase("From %s, the last seed lands in %s%s.",
                  words_for_pit(rules, forecast->cell).text,
                  name_cell(rules, forecast->preview.landing).text,
                  list_effects(controller, &forecast->preview).text);
}

struct phrase words_for_score(const struct controller *controller, mancala_move move)
{
    if (!controller->advised || !controller->settings.scores || move == MANCALA_MOVE_NONE ||
        !controller->advice.scored[move])
        return (struct phrase){""};
    mancala_value value = controller->advice.values[move];
    int tenths = (abs(value.centiseeds) + 5) / 10;
    const char *sign = value.centiseeds < 0 ? "−" : "+";
    if (tenths == 0)
        sign = "";
    if (value.lower == value.upper)
        return phrase("%s%d", sign, abs(value.lower));
    return phrase("%s%d.%d", sign, tenths / 10, tenths % 10);
}

struct phrase words_for_cell(const struct controller *controller, int cell)
{
    const mancala_rules *rules = controller_rules(controller);
    const struct scene *scene = &controller->scene;
    mancala_cell description = describe_cell(rules, cell);
    struct phrase label = name_cell(rules, cell);
    if (description.kind == MANCALA_CELL_PIT)
        label = phrase("%s's %s", words_for_side(description.owner), label.text);
    append(&label, phrase(", %d seed%s", scene->seeds[cell], plural(scene->seeds[cell])));
    if (scene->claims[cell] != MANCALA_NOBODY)
        append(&label, phrase(", %s's tuzdyk", words_for_side(scene->claims[cell])));
    struct phrase score = words_for_score(controller, controller_move_at(controller, cell));
    if (score.text[0])
        append(&label, phrase(", score %s", score.text));
    return label;
}
