"""Trains the Klondike network from scratch, and writes its weights into both players."""

import argparse
import os
import re
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PLAYERS = [ROOT / "solutions/klondike/champion.cpp", ROOT / "problems/klondike/reference.py"]
WEIGHTS = re.compile(r'(WEIGHTS = (?:R"\(|""")\n)[\w+/\n]*')
GAMES = 4_320_000

# None of these reorders or fuses arithmetic, so the weights do not depend on the vector width.
FLAGS = ["-O3", "-march=native", "-ffp-contract=off", "-fno-math-errno", "-fno-trapping-math"]


def train(games: int, checkpoint: Path | None) -> str:
    with tempfile.TemporaryDirectory() as folder:
        program, weights = Path(folder, "self_play"), checkpoint or Path(folder, "weights")
        source = HERE / "self_play.cpp"
        subprocess.run(
            ["g++", "-std=gnu++20", "-fopenmp", *FLAGS, source, "-o", program], check=True
        )
        environment = os.environ | {"OMP_WAIT_POLICY": "passive"}  # or idle threads spin
        subprocess.run([program, str(games), weights], check=True, env=environment)
        return weights.read_text()


def install(weights: str) -> None:
    for player in PLAYERS:
        player.write_text(WEIGHTS.sub(lambda match: match[1] + weights, player.read_text()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="default: %(default)s")
    parser.add_argument("--checkpoint", type=Path, help="a file for the weights so far")
    arguments = parser.parse_args()
    install(train(arguments.games, arguments.checkpoint))
