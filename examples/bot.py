"""A bot for `letrado arena`. It guesses the first word of a list that fits the marks so far.

letrado words list --lang en > answers.txt
letrado arena --lang en -- python3 examples/bot.py answers.txt
"""

import sys
from pathlib import Path


def marks(answer: str, guess: str) -> str:
    unmatched = [a for a, g in zip(answer, guess) if a != g]
    result = ""
    for a, g in zip(answer, guess):
        if a == g:
            result += "G"
        elif g in unmatched:
            unmatched.remove(g)
            result += "Y"
        else:
            result += "-"
    return result


def main() -> None:
    words = Path(sys.argv[1]).read_text(encoding="utf-8").split()
    possible: list[str] = []
    for line in map(str.strip, sys.stdin):
        if line.startswith("new "):
            size = int(line.removeprefix("new "))
            possible = [word for word in words if len(word) == size]
        else:
            guess = possible[0]
            possible = [word for word in possible if marks(word, guess) == line]
        print(possible[0], flush=True)


if __name__ == "__main__":
    main()
