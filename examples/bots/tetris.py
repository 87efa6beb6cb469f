"""A Tetris bot that tries every straight drop. Run: tetris --bot 'python3 examples/bots/tetris.py'"""

import json
import sys
from itertools import pairwise

# The filled cells as (x, y), from the bottom left.
Cells = set[tuple[int, int]]

WIDTH = 10
SPAWN_ROW = 21
ORIENTATIONS = ["north", "east", "south", "west"]
# Each block facing north, around the cell that the protocol calls its centre.
SHAPES = {
    "I": {(-1, 0), (0, 0), (1, 0), (2, 0)},
    "O": {(0, 0), (1, 0), (0, 1), (1, 1)},
    "T": {(-1, 0), (0, 0), (1, 0), (0, 1)},
    "L": {(-1, 0), (0, 0), (1, 0), (1, 1)},
    "J": {(-1, 0), (0, 0), (1, 0), (-1, 1)},
    "S": {(-1, 0), (0, 0), (0, 1), (1, 1)},
    "Z": {(-1, 1), (0, 1), (0, 0), (1, 0)},
}


def cells(block: str, orientation: str, x: int, y: int) -> Cells:
    shape = SHAPES[block]
    for _ in range(ORIENTATIONS.index(orientation)):
        shape = {(dy, -dx) for dx, dy in shape}
    return {(x + dx, y + dy) for dx, dy in shape}


def after(board: Cells, piece: Cells) -> Cells:
    """The board with the piece on it, and its full rows cleared."""
    filled = board | piece
    full = {y for _, y in piece if all((x, y) in filled for x in range(WIDTH))}
    return {(x, y - sum(row < y for row in full)) for x, y in filled if y not in full}


def cost(board: Cells) -> int:
    """How bad a board is. This is the place to start improving the bot."""
    heights = [0] * WIDTH
    for x, y in board:
        heights[x] = max(heights[x], y + 1)
    holes = sum(heights) - len(board)
    bumps = sum(abs(left - right) for left, right in pairwise(heights))
    return 2 * sum(heights) + 6 * holes + bumps


def suggest(board: Cells, blocks: list[str]) -> list[dict[str, object]]:
    """Every drop, the best first. The game plays the first one that it can reach."""
    found: list[tuple[int, dict[str, object]]] = []
    for block in blocks:
        for orientation in ORIENTATIONS:
            for x in range(WIDTH):
                if any(column not in range(WIDTH) for column, _ in cells(block, orientation, x, 0)):
                    continue
                y = SPAWN_ROW
                while all(cell[1] >= 0 and cell not in board for cell in cells(block, orientation, x, y - 1)):
                    y -= 1
                location = {"type": block, "orientation": orientation, "x": x, "y": y}
                price = cost(after(board, cells(block, orientation, x, y)))
                found.append((price, {"location": location, "spin": "none"}))
    return [move for _, move in sorted(found, key=lambda pair: pair[0])]


def send(**message: object) -> None:
    print(json.dumps(message), flush=True)


def main() -> None:
    board: Cells = set()
    # The held block, if there is one, and then the queue. Either of the first two can be played.
    blocks: list[str] = []
    send(type="info", name="Dropper", version="1", author="Arcade", features=[])
    for line in sys.stdin:
        message = json.loads(line)
        match message["type"]:
            case "rules":
                send(type="ready")
            case "start":
                board = {(x, y) for y, row in enumerate(message["board"]) for x in range(WIDTH) if row[x]}
                blocks = ([message["hold"]] if message["hold"] else []) + message["queue"]
            case "suggest":
                send(type="suggestion", moves=suggest(board, blocks[:2]))
            case "play":
                place = message["move"]["location"]
                board = after(board, cells(place["type"], place["orientation"], place["x"], place["y"]))
                blocks.remove(place["type"])
            case "new_piece":
                blocks.append(message["piece"])
            case "quit":
                return


if __name__ == "__main__":
    main()
