"""The structs and functions of the C headers that this package uses."""

import ctypes
from ctypes import c_char_p, c_int32, c_int64, c_size_t, c_uint32, c_void_p
from typing import Any


class Error(ctypes.Structure):
    """mancala_error"""

    _fields_ = [
        ("status", c_int32),
        ("line", c_int32),
        ("column", c_int32),
        ("message", ctypes.c_char * 244),
    ]


class SearchValue(ctypes.Structure):
    """mancala_value"""

    _fields_ = [
        ("centiseeds", c_int32),
        ("lower", c_int32),
        ("upper", c_int32),
    ]


class SearchInfo(ctypes.Structure):
    """mancala_search_info"""

    _fields_ = [
        ("size", c_uint32),
        ("best", c_int32),
        ("value", SearchValue),
        ("depth", c_int32),
        ("nodes", c_int64),
        ("milliseconds", c_int64),
    ]


class BatchArrays(ctypes.Structure):
    """mancala_batch_arrays"""

    _fields_ = [
        ("size", c_uint32),
        ("slot_count", c_int32),
        ("legal", c_void_p),
        ("observations", c_void_p),
        ("movers", c_void_p),
        ("rewards", c_void_p),
        ("states", c_void_p),
        ("statuses", c_void_p),
    ]


INT = c_int32
HANDLE = c_void_p
POINTER = c_void_p
ERROR = ctypes.POINTER(Error)
TEXT = (c_char_p, c_size_t)
BUFFER = (POINTER, c_size_t, POINTER)

# The result and the arguments of each function, named without "mancala_".
FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "version": (c_char_p,),
    "status_name": (c_char_p, INT),
    "status_message": (c_char_p, INT),
    "reason_name": (c_char_p, INT),
    "preset_count": (INT,),
    "preset_name": (c_char_p, INT),
    "option_list": (INT, INT, *BUFFER),
    "option_name": (c_char_p, INT),
    "option_format": (INT, INT, c_int64, *BUFFER),
    "option_parse": (INT, INT, *TEXT, POINTER, ERROR),
    "rules_parse": (INT, *TEXT, POINTER, ERROR),
    "rules_free": (None, HANDLE),
    "rules_set": (INT, HANDLE, INT, c_int64),
    "rules_get": (INT, HANDLE, INT, POINTER),
    "rules_equal": (INT, HANDLE, HANDLE),
    "rules_format": (INT, HANDLE, *BUFFER),
    "rules_describe": (INT, HANDLE, *BUFFER),
    "rules_cell_count": (INT, HANDLE),
    "rules_move_count": (INT, HANDLE),
    "rules_format_move": (INT, HANDLE, INT, INT, *BUFFER),
    "game_new": (INT, HANDLE, POINTER),
    "game_clone": (INT, HANDLE, POINTER),
    "game_free": (None, HANDLE),
    "game_rules": (HANDLE, HANDLE),
    "game_seeds": (INT, HANDLE, INT),
    "game_mover": (INT, HANDLE),
    "game_score": (INT, HANDLE, INT),
    "game_reason": (INT, HANDLE),
    "game_winner": (INT, HANDLE),
    "game_legal_moves": (INT, HANDLE, *BUFFER),
    "game_play": (INT, HANDLE, INT),
    "game_undo": (INT, HANDLE),
    "game_redo": (INT, HANDLE),
    "game_ply": (INT, HANDLE),
    "game_format_position": (INT, HANDLE, *BUFFER),
    "game_parse_position": (INT, HANDLE, *TEXT, ERROR),
    "game_format_moves": (INT, HANDLE, *BUFFER),
    "game_parse_moves": (INT, HANDLE, *TEXT, ERROR),
    "game_serialize": (INT, HANDLE, *BUFFER),
    "game_deserialize": (INT, *TEXT, POINTER, ERROR),
    "game_save": (INT, HANDLE, c_char_p, ERROR),
    "game_load": (INT, c_char_p, POINTER, ERROR),
    "search_new": (INT, POINTER),
    "search_free": (None, HANDLE),
    "search_set": (INT, HANDLE, INT, c_int64),
    "search_run": (INT, HANDLE, HANDLE, POINTER),
    "search_solve": (INT, HANDLE, HANDLE, POINTER, ERROR),
    "search_stop": (INT, HANDLE),
    "search_clear_stop": (INT, HANDLE),
    "search_get_info": (INT, HANDLE, POINTER),
    "search_line": (INT, HANDLE, *BUFFER),
    "search_move_value": (INT, HANDLE, INT, POINTER),
    "batch_new": (INT, HANDLE, INT, INT, POINTER),
    "batch_free": (None, HANDLE),
    "batch_observation_length": (INT, HANDLE),
    "batch_observe": (INT, HANDLE, POINTER),
    "batch_step": (INT, HANDLE, POINTER, POINTER),
    "batch_reset": (INT, HANDLE, POINTER, POINTER),
    "batch_put": (INT, HANDLE, INT, HANDLE),
    "batch_get": (INT, HANDLE, INT, HANDLE),
}
