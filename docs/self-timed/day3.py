"""A self-timed rival for day3-part1."""

import json
import os
import string
import sys
from time import perf_counter_ns


def solve(text):
    shared = (set(line[: len(line) // 2]) & set(line[len(line) // 2 :]) for line in text.split())
    return sum(1 + string.ascii_letters.index(letter) for letters in shared for letter in letters)


texts = sys.stdin.read().split("\0")
reports = [{"answer": None, "ns": 0} for _ in texts]
for _ in range(int(os.environ["RUNNER_REPEAT"])):
    for text, report in zip(texts, reports):
        start = perf_counter_ns()
        report["answer"] = solve(text)
        report["ns"] += perf_counter_ns() - start
for report in reports:
    print(json.dumps(report))
