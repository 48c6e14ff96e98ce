"""Libraries of our own making. Their problem is a sum, and is 1001, which the shelf lacks."""

import json

from outside import hub, make_folder

RIGHT = "print(sum(map(int, input().split())))\n"
ALSO_RIGHT = "a, b = map(int, input().split())\nprint(a + b)\n"
# Right on the sample, 1 2.
WRONG = "a, b = map(int, input().split())\nprint(a + b if a < 5 else 0)\n"
GENERATOR = """import random, sys
random.seed(int(sys.argv[1]))
print(random.randint(1, 9), random.randint(1, 9))
"""
SPEC = "A B\nwhere\n1 <= A, B <= 9\n"


def validator(body, before=""):
    return f"""#include "testlib.h"
using namespace std;
{before}
int main(int argc, char* argv[]) {{
    registerValidation(argc, argv);
    {body}
    inf.readEof();
}}
"""


def collection(files=None, number=1001, special=False):
    """As testcase.ac lays it out. A file given as None is left out."""
    metadata = f'title: "합"\ntimeLimitMs: 1500\nmemoryLimitMb: 96\nisSpecialJudge: {special}\n'
    every = {"metadata.yaml": metadata, "correct_1.py": RIGHT, "generator_1.py": GENERATOR,
             "sample_1.in": "1 2\n", "sample_1.out": "3\n", **(files or {})}
    return {f"testcase/boj/{number}/{name}": text for name, text in every.items() if text}


def own_format():
    return {"problems/1001/main.py": RIGHT, "problems/1001/problem.json": {"title": "합"},
            "testcases/1001/input.spec": SPEC}


def baekjoonhub(source=RIGHT):
    return hub(1001, sources={"합＋차.py": source})


def add_library(repo, files, name="lib"):
    folder = make_folder(repo.root.parent / name, files)
    done = repo.judge("library", "add", folder)
    assert done.returncode == 0, done.stderr
    return folder


def stress(repo, *arguments, **options):
    done = repo.judge("stress", *arguments, "--seed", 1, "--json", "-", **options)
    assert done.stdout, done.stderr
    return {**json.loads(done.stdout), "status": done.returncode, "shown": done.stderr}
