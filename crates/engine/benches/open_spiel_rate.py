"""Prints how many random games a second OpenSpiel plays of the game that is named.

Its tree search runs wholly in C++, and each of its simulations is one random game.
"""

import sys
import time

import pyspiel  # type: ignore[import-not-found]

SIMULATIONS = 2000
SECONDS = 1


def rate(name: str) -> float:
    game = pyspiel.load_game(name)
    evaluator = pyspiel.RandomRolloutEvaluator(1, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, SIMULATIONS, 1000, False, 1, False)
    began, games = time.perf_counter(), 0
    while time.perf_counter() - began < SECONDS:
        bot.step(game.new_initial_state())
        games += SIMULATIONS
    return games / (time.perf_counter() - began)


if __name__ == "__main__":
    print(rate(sys.argv[1]))
