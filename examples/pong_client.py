#!/usr/bin/env python3
"""Plays a match of Pong through `quarters pipe`, against the Easy bot.

usage: pong_client.py QUARTERS [SEED]
"""
import json
import subprocess
import sys
from typing import Any

Json = dict[str, Any]
TICKS_A_MOVE = 4


def ask(pipe: subprocess.Popen[str], **request: Any) -> Json:
    """Sends one request and returns its reply."""
    assert pipe.stdin and pipe.stdout
    print(json.dumps(request), file=pipe.stdin, flush=True)
    reply: Json = json.loads(pipe.stdout.readline())
    if not reply["ok"]:
        sys.exit(reply["error"])
    return reply


def choose(reply: Json) -> Json:
    """Serves when it may, and otherwise follows the ball."""
    if {"type": "serve"} in reply["choices"] and reply["view"]["pause_left"] == 0:
        return {"type": "serve"}
    ball, paddle = reply["view"]["ball"], reply["view"]["paddles"][0]
    return {"type": "move", "axis": max(-1, min(1, (ball["y"] - paddle["y"]) / 50))}


def play(program: str, seed: str = "7") -> None:
    with subprocess.Popen([program, "pipe"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as pipe:
        reply = ask(pipe, do="start", game="pong", seed=seed)
        while reply["status"] != "over":
            ask(pipe, do="act", seat=0, command=choose(reply))
            reply = ask(pipe, do="bot", name="easy", seats=[1], steps=TICKS_A_MOVE)
            if any(event["type"] == "point" for event in reply["events"]):
                print("Games {}-{}:".format(*reply["view"]["games"]), reply["view"]["call"])


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    play(*sys.argv[1:])
