"""An American checkers bot that looks four plies ahead. Run: checkers --bot 'python3 examples/bots/checkers.py'"""

import sys

# A square is (row, column). Black starts on rows 0 to 2, at the top of a diagram.
Square = tuple[int, int]
# The pieces by square: "b" and "w" for men, "B" and "W" for kings.
Board = dict[Square, str]
# The squares that a move visits, and the board after it.
Move = tuple[list[Square], Board]

DEPTH = 4
LOST = -10_000
SQUARES = [(row, column) for row in range(8) for column in range(8) if (row + column) % 2 == 1]
FORWARD = {"b": [1], "w": [-1], "B": [1, -1], "W": [1, -1]}
CROWNING_ROW = {"b": 7, "w": 0}
OTHER = {"b": "w", "w": "b"}


def read_fen(fen: str) -> tuple[Board, str]:
    """The board and the side to move, from a line such as B:W18,K22:B14,K9."""
    turn, *sides = fen.strip().split(":")
    board: Board = {}
    for side in sides:
        for name in filter(None, side[1:].split(",")):
            board[SQUARES[int(name.lstrip("K")) - 1]] = side[0] if name[0] == "K" else side[0].lower()
    return board, turn.lower()


def moved(board: Board, start: Square, end: Square, captured: Square | None = None) -> Board:
    piece = board[start]
    after = {square: other for square, other in board.items() if square not in (start, captured)}
    after[end] = piece.upper() if CROWNING_ROW.get(piece) == end[0] else piece
    return after


def jumps(board: Board, start: Square) -> list[Move]:
    """Every way in which this piece can jump, each as far as it goes."""
    piece = board[start]
    found: list[Move] = []
    for down in FORWARD[piece]:
        for right in (-1, 1):
            over, end = (start[0] + down, start[1] + right), (start[0] + 2 * down, start[1] + 2 * right)
            if board.get(over, "").lower() == OTHER[piece.lower()] and end in SQUARES and end not in board:
                after = moved(board, start, end, over)
                # A man that is crowned ends its move.
                rest = jumps(after, end) if after[end] == piece else []
                found += [([start, *path], last) for path, last in rest] or [([start, end], after)]
    return found


def moves(board: Board, side: str) -> list[Move]:
    """The legal moves. A jump is compulsory."""
    own = [square for square, piece in board.items() if piece.lower() == side]
    found = [jump for start in own for jump in jumps(board, start)]
    if found:
        return found
    for start in own:
        for down in FORWARD[board[start]]:
            for end in [(start[0] + down, start[1] - 1), (start[0] + down, start[1] + 1)]:
                if end in SQUARES and end not in board:
                    found.append(([start, end], moved(board, start, end)))
    return found


def evaluate(board: Board, side: str) -> int:
    """How good the board is for this side. This is the place to start improving the bot."""
    return sum((3 if piece.isupper() else 2) * (1 if piece.lower() == side else -1) for piece in board.values())


def search(board: Board, side: str, depth: int) -> int:
    """The value of the board for the side to move, if both sides play their best."""
    if depth == 0:
        return evaluate(board, side)
    return max((-search(after, OTHER[side], depth - 1) for _, after in moves(board, side)), default=LOST - depth)


def answer(fen: str) -> str:
    board, side = read_fen(fen)
    legal = moves(board, side)
    if not legal:
        return "none"
    path, _ = min(legal, key=lambda move: search(move[1], OTHER[side], DEPTH - 1))
    separator = "x" if abs(path[1][0] - path[0][0]) == 2 else "-"
    return separator.join(str(SQUARES.index(square) + 1) for square in path)


if __name__ == "__main__":
    for line in sys.stdin:
        print(answer(line), flush=True)
