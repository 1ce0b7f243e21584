#include "model/exchange.h"

#include "model/editor.h"
#include "model/words.h"

#include <string.h>

/* Copies the game, or makes one from the position being set up. */
static mancala_status copy_game(const struct controller *controller, mancala_game **game,
                                mancala_error *error)
{
    if (controller->phase == PHASE_EDITING)
        return editor_make_game(controller, game, error);
    *error = (mancala_error){.status = mancala_game_clone(controller->game, game)};
    return error->status;
}

bool exchange_save(struct controller *controller, const char *path)
{
    mancala_game *game = NULL;
    mancala_error error;
    mancala_status status = copy_game(controller, &game, &error);
    if (status == MANCALA_OK) {
        while (mancala_game_redo(game) == MANCALA_OK)
            continue;
        status = mancala_game_save(game, path, &error);
    }
    mancala_game_free(game);
    if (status < 0)
        return controller_refuse(controller, words_for_error("Not saved", &error));
    controller_tell(controller, phrase("The game is saved."));
    return true;
}

bool exchange_open(struct controller *controller, const char *path)
{
    mancala_game *game = NULL;
    mancala_error error = {0};
    if (mancala_game_load(path, &game, &error) < 0)
        return controller_refuse(controller, words_for_error("Not opened", &error));
    return controller_adopt(controller, game);
}

bool exchange_copy(struct controller *controller, struct phrase *position)
{
    mancala_game *game = NULL;
    mancala_error error;
    if (copy_game(controller, &game, &error) == MANCALA_OK)
        error.status =
            mancala_game_format_position(game, position->text, sizeof position->text, NULL);
    mancala_game_free(game);
    if (error.status < 0)
        return controller_refuse(controller, words_for_error("Not copied", &error));
    controller_tell(controller, phrase("Copied %s", position->text));
    return true;
}

static mancala_status read_position(const mancala_rules *rules, const char *text,
                                    mancala_game **game, mancala_error *error)
{
    error->status = mancala_game_new(rules, game);
    if (error->status < 0)
        return error->status;
    return mancala_game_parse_position(*game, text, strlen(text), error);
}

bool exchange_paste(struct controller *controller, const char *text)
{
    mancala_game *game = NULL;
    mancala_error error = {0};
    /* A saved game opens with "mancala/1", and no position has a slash. */
    mancala_status status = strchr(text, '/')
                                ? mancala_game_deserialize(text, strlen(text), &game, &error)
                                : read_position(controller_rules(controller), text, &game, &error);
    if (status == MANCALA_OK)
        return controller_adopt(controller, game);
    mancala_game_free(game);
    return controller_refuse(controller, words_for_error("Not pasted", &error));
}
