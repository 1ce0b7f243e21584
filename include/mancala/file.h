/**
 * @file
 * Games in files. Paths are UTF-8 on Windows.
 */
#ifndef MANCALA_FILE_H
#define MANCALA_FILE_H

#include <mancala/status.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Writes a saved game to a file. An existing file is replaced atomically.
 * @since 1.0
 */
MANCALA_API mancala_status mancala_game_save(const mancala_game *game, const char *path,
                                             mancala_error *error);

/**
 * Makes a game from a file, told by its content: a saved game, or the first game of a record.
 * @since 1.0
 */
MANCALA_API mancala_status mancala_game_load(const char *path, mancala_game **game,
                                             mancala_error *error);

#ifdef __cplusplus
}
#endif

#endif
