"""Every message has words in both languages, none go unused, and the Korean keeps its rules."""

import re
import subprocess

import pytest

from harness import JUDGE, ROOT

SOURCE = ROOT / "judge/src"
STRING = r'"(?:[^"\\]|\\.)*"'
TEXT = rf"((?:\s*{STRING})+)"
TABLES = sorted((SOURCE / "report/wording").glob("*.cpp"))
KOREAN_PAGES = sorted([*ROOT.glob("*.ko.md"), *ROOT.glob("docs/*.ko.md")])

PARTICLE_PAIRS = ["이가", "가이", "을를", "를을", "은는", "는은", "와과", "과와"]
DOUBLED_PARTICLE = "|".join([rf"{a}\({b}\)|\({a}\){b}" for a, b in PARTICLE_PAIRS] +
                            [r"\(으\)로", r"\(이\)[가-힣]"])
# 이 and 가 also start what never changes, as in {0}이고 and {0}가지.
PARTICLE_AFTER_PLACEHOLDER = (r"""\{\d+(?::q)?\}[`"'”’)\]>]*"""
                              r"(?:(?:[이가을를은는]|이?나)(?![가-힣])|[와과]|으?로|이?라)")
# The "Never" column of the glossary in CONTRIBUTING.md.
AVOIDED_WORD = r"스펙|모음|기준\s*풀이|고정\s*케이스|생성기|검증기|채점\s*프로그램|초록"


def joined(literals):
    text = "".join(literal[1:-1] for literal in re.findall(STRING, literals))
    return text.replace(r"\"", '"').replace(r"\n", "\n")


def rows(files=TABLES):
    for file in files:
        for name, en, ko in re.findall(rf'\{{"([\w.]+)",{TEXT},{TEXT}\s*\}}', file.read_text()):
            yield name, joined(en), joined(ko)


def korean_faults(text):
    return re.findall(f"{DOUBLED_PARTICLE}|{PARTICLE_AFTER_PLACEHOLDER}|{AVOIDED_WORD}", text)


def code():
    files = [*SOURCE.rglob("*.cpp"), *SOURCE.rglob("*.h")]
    return "\n".join(file.read_text() for file in files if file.parent.name != "wording")


def test_no_id_is_worded_twice():
    ids = [row[0] for row in rows()]
    assert len(ids) > 100 and [name for name in set(ids) if ids.count(name) > 1] == []


def test_both_languages_use_the_same_arguments():
    def arguments(text):
        return set(re.findall(r"\{(\d+)(?::q)?\}", text))

    assert [name for name, en, ko in rows() if arguments(en) != arguments(ko)] == []


def test_an_id_in_a_suggested_command_is_quoted():
    assert [name for name, en, ko in rows() if re.search(r"judge [a-z]+ \{\d\}", en + ko)] == []


def test_every_message_has_words():
    worded = {row[0] for row in rows()}
    areas = "|".join({name.split(".")[0] for name in worded})
    made = set(re.findall(r'(?:Message|Error|throw_errno)\(\s*"(\w+\.[\w.]+)"', code()))
    named = set(re.findall(rf'(?<!#include )"((?:{areas})\.[a-z_]+)"', code()))
    file_names = {name for name in named if re.search(r"\.(json|spec|txt|yaml|html|cpp|md)$", name)}
    assert (made | named - file_names) - worded == set()


@pytest.mark.needs_build_folder
@pytest.mark.parametrize("arguments, complaint", [
    ('"usage.unknown_command", "x"', None),
    ('"usage.unknown_comand", "x"', "this_message_has_no_wording"),
    ('"usage.unknown_command"', "its_wording_takes_another_number_of_arguments"),
])
def test_a_missing_wording_or_argument_fails_the_build(arguments, complaint):
    done = subprocess.run(
        ["g++", "-std=c++20", "-fsyntax-only", f"-I{SOURCE}", f"-I{JUDGE.parents[1]}/generated",
         "-x", "c++", "-"], capture_output=True, text=True,
        input=f'#include "base/message.h"\nconst judge::Message said({arguments});')
    assert complaint in done.stderr if complaint else done.returncode == 0


def test_all_words_are_used():
    assert {row[0] for row in rows()} - set(re.findall(r'"([\w.]+)"', code())) == set()


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_korean_messages_keep_the_rules(table):
    found = list(rows([table]))
    assert len(found) == len(re.findall(r'^ *\{"', table.read_text(), re.MULTILINE))
    assert [(name, fault) for name, _, ko in found for fault in korean_faults(ko)] == []


@pytest.mark.parametrize("page", KOREAN_PAGES, ids=lambda page: page.name)
def test_korean_pages_keep_the_rules(page):
    assert re.findall(f"{DOUBLED_PARTICLE}|{AVOIDED_WORD}", page.read_text()) == []


def test_the_korean_rules_tell_bad_from_good():
    bad = ['"파일이(가)"', '"{0}과(와)"', '"{1}(으)로"', '"{0}(이)라는"', '"{0}를 지움"', '"{0}로는"',
           r'"\"{0}\"은 안 됨"', '"len({0})이라서"', '"`{0}`"\n "가 없음"', '"고정 "\n "케이스"']
    good = ['"{0} 파일이"', '"{0}에서"', '"{0}의"', '"{0}입니다"', '"{0}이고"', '"{0}가지"', '"{0}개를"']
    assert [text for text in bad if not korean_faults(joined(text))] == []
    assert [text for text in good if korean_faults(joined(text))] == []
