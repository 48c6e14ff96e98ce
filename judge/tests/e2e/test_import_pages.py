"""What a saved page knows better than other sources: tolerances, the bonus, whitespace."""

import pytest

from outside import bring_files, case_files, collected, companion, config, page


def special(output, description=""):
    sections = (f'<div id="problem_description"><p>{description}</p></div>'
                f'<div id="problem_output"><p>{output}</p></div>')
    return page(label="spj", samples=[("1 3\n", "0.333333333333\n")], more=sections)


@pytest.mark.parametrize("output, tolerance", [
    ("몫을 출력한다. 절대/상대 오차는 10<sup>-9</sup>까지 괜찮다.", 1e-9),
    ("실수 하나를 출력한다. 오차가&nbsp;\\(10^{-4}\\) 이하면 된다.", 1e-4),
    ("넓이에 $10^{9}$을 곱해 여러 줄에 출력한다. 오차는 0.001까지 봐준다.", 1e-3),
    ("정답과의 차이가 10⁻⁵ 미만이어야 한다.", 1e-5),
    ("허용 오차는 10-6이다.", 1e-6),
    ("소수점 아래 9자리까지 출력한다. 오차는 1e-3까지 봐준다.", 1e-3),
    ("소수점 아래 4자리까지 맞으면 된다.", 1e-4),
    ("소수점 아래 여섯째 자리까지 정확해야 한다.", 1e-6),
    ("Print the area, with an error of 10<sup>&minus;7</sup> at most.", 1e-7),
    ("Any answer within $5 \\cdot 10^{-4}$ of ours is accepted.", 5e-4),
    ("An absolute error of 1E-8 or a relative error of 0.1% is fine.", 1e-3),
    ("The area must be correct to three decimal places.", 1e-3),
    ("Print at least 5 digits after the decimal point.", 1e-5),
    ("최소 비용을 소수점 아래 2자리까지 출력한다.", None),
    ("Print the area rounded to two decimal places.", None),
    ("10<sup>-9</sup>의 오차로 답이 바뀌는 입력은 주어지지 않는다.", None),
    ("0.01 이상인 수를 출력한다.", None),
    ("점을 출력한다. 오차는 10<sup>-6</sup>까지 봐준다. 답이 여러 개면 아무거나 출력한다.", None),
    ("The error may be 1e-6. If there are several such points, print any.", None),
    ("Print the roots in any order, each with an error below 0.01.", None),
], ids=range(20))
def test_a_special_judges_tolerance(repo, output, tolerance):
    bring_files(repo, {"a.html": special(output)})
    expected = {"type": "float", "tolerance": tolerance} if tolerance else {"type": "many"}
    assert config(repo)["checker"] == expected


def test_the_story_may_allow_any_answer(repo):
    story = "그런 점이 여럿이면 아무거나 출력해도 된다."
    bring_files(repo, {"a.html": special("오차는 0.01까지 봐준다.", story)})
    assert config(repo)["checker"] == {"type": "many"}


def test_only_a_special_judge_has_a_tolerance(repo):
    bring_files(repo, {"a.html": special("오차는 0.01까지 봐준다.").replace("label-spj", "label-none")})
    assert "checker" not in config(repo)


def test_a_tolerance_judges(repo):
    said = bring_files(repo, {"a.html": special("절대 오차는 10<sup>-9</sup>까지 봐준다."),
                              "1000.py": "print(1 / 3)\n"})
    assert "either absolute or relative" in said and repo.result()["verdict"] == "AC"
    assert repo.result("--source", repo.write("short.py", "print(0.3333)\n"))["verdict"] == "WA"


def test_a_many_that_is_there_stays_and_a_note_gives_the_command(repo):
    bring_files(repo, collected(special=True))
    said = bring_files(repo, {"a.html": special("오차는 10<sup>-9</sup>까지 봐준다.")})
    assert config(repo)["checker"] == {"type": "many"}
    repo.judge(*said.split("to check that: judge ")[1].splitlines()[0].split())
    assert config(repo)["checker"] == {"type": "float", "tolerance": 1e-9}


@pytest.mark.parametrize("first", [{"a.json": companion()}, collected()], ids=["click", "folder"])
@pytest.mark.parametrize("time, extra", [("1 초", True), ("1 초 (추가 시간 없음)", False)])
def test_only_a_page_settles_the_bonus(repo, first, time, extra):
    bring_files(repo, first)
    assert "extra_time" not in config(repo)
    bring_files(repo, {"a.html": page(time)})
    assert config(repo)["extra_time"] is extra


CLICK = {"a.json": companion(tests=[{"input": "2\n", "output": " *\n***\n"}])}
PAGE = {"a.html": page(samples=[("2\t\n", " *   \n***  \n\n")])}
PADDED = {"sample-1.in": "2\t\n", "sample-1.out": " *   \n***  \n\n"}


@pytest.mark.parametrize("imports", [[CLICK, PAGE], [PAGE, CLICK], [CLICK | PAGE]])
def test_a_sample_ends_with_the_pages_whitespace(repo, imports):
    assert not any("kept" in bring_files(repo, files) for files in imports)
    assert case_files(repo) == PADDED
    assert "1 unchanged" in bring_files(repo, CLICK | PAGE)


@pytest.mark.parametrize("before, edit", [
    ([CLICK], " * \n***\n"), ([CLICK], "mine\n"), ([CLICK, PAGE], " *\n***\n"),
])
def test_an_edited_sample_is_kept(repo, before, edit):
    for files in before:
        bring_files(repo, files)
    repo.write("testcases/1000/sample-1.out", edit)
    assert "sample-1.out, which was kept" in bring_files(repo, PAGE)
    assert case_files(repo) == {**PADDED, "sample-1.out": edit}


def test_a_sample_that_the_user_typed_is_kept(repo):
    repo.problem(id="1000", cases={"sample-1": ("2\n", " *\n***\n")})
    typed = case_files(repo)
    for _ in range(2):
        assert "which was kept" in bring_files(repo, PAGE) and case_files(repo) == typed
