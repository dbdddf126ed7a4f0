"""A chat bot that runs one game through `fairseat --json`. Put your chat's calls in `post` and `whisper`."""

import json
import os
import subprocess
import tempfile
from typing import Any


def fairseat(*args: str) -> dict[str, Any]:
    # Players' text goes in as arguments after "--", never through a shell.
    run = subprocess.run([os.environ.get("FAIRSEAT", "fairseat"), "--json", *args], capture_output=True, check=False)
    reply: dict[str, Any] = json.loads(run.stdout)
    if "error" in reply:
        raise RuntimeError(reply["error"]["message"])
    return reply


def post(message: str) -> None:
    print(f"[group] {message}\n")


def whisper(name: str, message: str) -> None:
    print(f"[to {name}] {message}\n")


def play(game: str, nonces: dict[str, str]) -> None:
    committed = fairseat("commit", game, f"--players={','.join(nonces)}", "--preset=avalon", "--table=bot")
    post(committed["message"])
    for name, nonce in nonces.items():
        post(fairseat("nonce", game, "--", name, nonce)["message"])
    post(fairseat("deal", game)["message"])
    for card in fairseat("card", game, "--all")["cards"]:
        whisper(card["name"], card["message"])

    post(fairseat("reveal", game)["message"])
    audit = fairseat("audit", game, f"--commitment={committed['commitment']}")
    post(f"audit: {audit['verdict']}, protected by: {audit['protected_by'] or 'nothing'}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        # A real bot keeps its home: it holds the key and each table's numbering.
        os.environ["FAIRSEAT_HOME"] = folder
        play(os.path.join(folder, "game.json"), {"Ana": "plum", "Bo": "Tiger 7!", "小鱼": "梅花", "Dee": "oak", "Eve": "--42"})
