#!/usr/bin/env python3
"""A Nim strategy. Fill in choose(), then run: nimsum grade THIS_FILE"""
import sys


def choose(piles: "list[int]", rules: "dict[str, str]") -> "tuple[int, int]":
    """Return a pile, numbered from 1, and how many stones to take from it.

    piles is like [3, 5, 7], and rules like {"take": "1-3", "last": "loses"}.
    To see what your code is doing, use print(..., file=sys.stderr).
    """
    pile = piles.index(max(piles)) + 1
    return pile, 1


def main() -> None:
    rules = {}
    for line in sys.stdin:
        word, _, rest = line.strip().partition(" ")
        if word == "rules":
            rules = dict(item.split("=", 1) for item in rest.split())
        elif word == "seed" and "random" in sys.modules:
            sys.modules["random"].seed(int(rest))  # so that chance repeats
        elif word == "position":
            piles = [int(size) for size in rest.split()]
            print(*choose(piles, rules), flush=True)


if __name__ == "__main__":
    main()
