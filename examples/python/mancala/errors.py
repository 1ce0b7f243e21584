"""The exceptions that stand for the library's negative statuses."""


class MancalaError(Exception):
    """A call failed, and changed nothing.

    `name` is the status's stable name, such as "syntax". `line` and `column`
    count from 1, and are 0 if no place in the input is to blame.
    """

    def __init__(
        self, name: str, message: str, line: int = 0, column: int = 0
    ) -> None:
        super().__init__(name, message, line, column)
        self.name = name
        self.message = message
        self.line = line
        self.column = column

    def __str__(self) -> str:
        if self.line == 0:
            return self.message
        return f"line {self.line}, column {self.column}: {self.message}"


class IllegalMoveError(MancalaError):
    """A move was refused; `name` says why, such as "empty-pit"."""
