"""The yardstick of the PNG benchmark: python-chess with CairoSVG.

Arguments: the size, the board field of a FEN, and the squares of the last move's route.
For each line of input it draws the board, and prints the seconds taken and the PNG's bytes.
"""

import sys
import time
from itertools import pairwise

import cairosvg
import chess
import chess.svg


def draw(board: chess.BaseBoard, route: list[chess.Square], size: int) -> bytes:
    svg = chess.svg.board(
        board,
        size=size,
        coordinates=True,
        lastmove=chess.Move(route[0], route[-1]),
        arrows=list(pairwise(route)),
    )
    png: bytes = cairosvg.svg2png(bytestring=svg.encode())
    return png


def main() -> None:
    size, fen, *squares = sys.argv[1:]
    board = chess.BaseBoard(fen)
    route = [chess.parse_square(square) for square in squares]
    for _ in sys.stdin:
        start = time.perf_counter()
        png = draw(board, route, int(size))
        print(time.perf_counter() - start, len(png), flush=True)


if __name__ == "__main__":
    main()
