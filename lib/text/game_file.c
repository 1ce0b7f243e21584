/* Games in files. */
#include "platform/file.h"
#include "text/notation.h"

#include <mancala/file.h>
#include <stdlib.h>

mancala_status mancala_game_save(const mancala_game *game, const char *path, mancala_error *error)
{
    if (!game || !path)
        return report(error, MANCALA_ERROR_NULL);
    size_t length = 0;
    mancala_status status = mancala_game_serialize(game, NULL, 0, &length);
    if (status != MANCALA_ERROR_BUFFER)
        return report(error, status);
    char *line = malloc(length + 1);
    if (!line)
        return report(error, MANCALA_ERROR_MEMORY);
    mancala_game_serialize(game, line, length + 1, NULL);
    line[length] = '\n';
    status = mcl_file_replace(path, &(struct chunk){line, length + 1}, 1, error);
    free(line);
    return status;
}

mancala_status mancala_game_load(const char *path, mancala_game **game, mancala_error *error)
{
    if (!path || !game)
        return report(error, MANCALA_ERROR_NULL);
    char *text = NULL;
    size_t length = 0;
    mancala_status status = mcl_file_read(path, MAX_TEXT_LENGTH, &text, &length, error);
    if (status == MANCALA_OK)
        status = mancala_game_deserialize(text, length, game, error);
    free(text);
    return status;
}
