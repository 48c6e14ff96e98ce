#include "report/words.h"

namespace judge {

std::span<const Wording> library_wording() {
    static constexpr Wording kTable[] = {
        {"about.library", "get other people's tests for thousands of problems",
         "수천 문제의 테스트가 담긴 라이브러리를 관리합니다"},
        {"help.library",
         "A library holds other people's tests, which run, stress and the rest find by a problem's "
         "id.\nadd alone downloads testcase.ac. It also takes a repository like this judge's, or "
         "BaekjoonHub's.\nA folder is used where it is. Only add and update use the network, "
         "through git.",
         "라이브러리는 다른 사람이 만든 테스트 저장소입니다. run, stress 등이 문제 번호로 찾아 "
         "씁니다.\nadd만 쓰면 testcase.ac를 내려받습니다. 이 채점기 형식의 저장소나 백준허브 "
         "저장소도 됩니다.\n폴더는 복사하지 않고 그대로 씁니다. 네트워크는 add와 update만 git을 "
         "통해 사용합니다."},
        {"option.library_name", "with add: call it this", "add와 함께: 이 이름으로 추가"},
        {"option.library_pin", "with add: also pin its commit in .judge.json, for CI",
         "add와 함께: CI에서도 쓰도록 .judge.json에 커밋을 고정"},
        {"option.library_pinned", "with update: fetch only what .judge.json pins",
         "update와 함께: .judge.json에 고정한 것만 받기"},
        {"option.no_library", "leave out the shelf and the libraries",
         "기본 문제집과 라이브러리의 테스트를 쓰지 않음"},
        {"settings.want_commit", "a commit's whole hash, as judge library list shows it",
         "judge library list에 나오는 전체 커밋 해시"},
        {"doctor.libraries", "Libraries", "라이브러리"},
        {"label.tests_from", "tests", "테스트"},
        {"new.from_library", "  from {0}: {1} · {2} · {3} sample{3:s}",
         "  {0}에서 가져옴: {1} · {2} · 예제 {3}개"},
        {"library.needs_consent",
         "its programs are other people's code, which this system cannot confine; to run them all "
         "the same, agree once: judge library allow",
         "다른 사람이 만든 프로그램인데 이 시스템에서는 격리할 수 없습니다. 그래도 실행하려면 한 "
         "번만 동의하세요: judge library allow"},
        {"library.allowed",
         "From now on, libraries' programs run unconfined: they can do all that you can.",
         "이제부터 라이브러리의 프로그램을 격리 없이 실행합니다. 내 계정의 권한을 그대로 "
         "갖습니다."},
        {"library.confined",
         "Libraries' programs run confined here, so there is nothing to agree to.",
         "여기서는 라이브러리의 프로그램을 격리해서 실행하므로 동의가 필요 없습니다."},
        {"library.which_action", "say add, list, update, or remove NAME",
         "add, list, update, remove NAME 중 하나를 적으세요"},
        {"library.downloading_default",
         "Downloading testcase.ac, from {0}\n  tests for about 8,000 BOJ problems, under the MIT "
         "licence\n  about 25 MB to download, and 300 MB in {1}",
         "testcase.ac를 내려받습니다: {0}\n  BOJ 약 8,000문제의 테스트, MIT 라이선스\n  받는 크기 "
         "약 25 MB, 디스크 약 300 MB ({1})"},
        {"library.downloading",
         "Downloading {0}\n  one commit, without history, into {1}\n  its licence is its owner's, "
         "and is shown when it has arrived",
         "내려받습니다: {0}\n  이력 없이 커밋 하나만 받습니다 ({1})\n  라이선스는 저장소 주인이 "
         "정한 것을 따르며, 다 받은 뒤에 보여 드립니다"},
        {"library.licence", "  licence: {0}", "  라이선스: {0}"},
        {"library.no_licence", "  it has no licence file: use it to test, and copy nothing from it",
         "  라이선스 파일이 없습니다. 테스트에만 쓰고 내용은 가져다 쓰지 마세요"},
        {"library.added", "Added {0}: {1}", "{0} 라이브러리를 추가했습니다: {1}"},
        {"library.had_already", "{0} has been added already: {1}",
         "{0} 라이브러리는 이미 있습니다: {1}"},
        {"library.may_pin", "  to use it in GitHub Actions too, run this again with --pin",
         "  GitHub Actions에서도 쓰려면 --pin을 붙여 다시 실행하세요"},
        {"library.pinned", "Pinned in {0}; commit that file",
         "{0} 파일에 고정했습니다. 이 파일을 커밋하세요"},
        {"library.still_pinned", "{0} still pins it; take it out of \"libraries\" there",
         "{0} 파일에는 아직 고정되어 있습니다. \"libraries\"에서 지우세요"},
        {"library.updated", "{0} is now at {1}", "{0} 라이브러리를 {1} 커밋으로 맞췄습니다"},
        {"library.current", "{0} is up to date", "{0} 라이브러리는 최신 상태입니다"},
        {"library.in_place", "{0} is your own folder, {1}, and is used as it is",
         "{0} 라이브러리는 {1} 폴더를 그대로 쓰므로 받을 것이 없습니다"},
        {"library.removed", "Removed {0}", "{0} 라이브러리를 지웠습니다"},
        {"library.forgotten", "Removed {0}; its folder, {1}, is untouched",
         "{0} 라이브러리를 목록에서 뺐습니다. {1} 폴더는 그대로 있습니다"},
        {"library.shelf_stays", "the shelf is built in; --no-library leaves it out of a command",
         "shelf는 기본 문제집이라 지울 수 없습니다. 빼고 채점하려면 --no-library를 쓰세요"},
        {"library.unknown", "no library is called {0}; judge library list shows them",
         "{0} 라이브러리가 없습니다. judge library list로 확인하세요"},
        {"library.bad_name", "\"{0}\" cannot be a library's name; give another with --name",
         "라이브러리에 쓸 수 없는 이름입니다: \"{0}\". --name으로 다른 이름을 적으세요"},
        {"library.name_taken",
         "another library is called {0} ({1}); give this one a name with --name",
         "{0} 이름을 쓰는 라이브러리가 이미 있습니다({1}). --name으로 다른 이름을 적으세요"},
        {"library.no_folder", "{0} is neither a folder nor a git URL",
         "{0}: 폴더도 git 주소도 아닙니다"},
        {"library.unknown_format",
         "{0} is no library: it has no testcase/boj (testcase.ac), no problems (this judge) and no "
         "백준 (BaekjoonHub) folder",
         "{0}: 라이브러리가 아닙니다. testcase/boj(testcase.ac), problems(이 채점기), "
         "백준(백준허브) 폴더가 모두 없습니다"},
        {"library.pin_needs_url",
         "only a git URL can be pinned, since CI cannot see a folder of yours",
         "CI에서는 내 폴더를 볼 수 없으므로 git 주소만 고정할 수 있습니다"},
        {"library.pin_missing",
         ".judge.json pins the library {0}, which has not been downloaded; run judge library "
         "update, or leave it out with --no-library",
         ".judge.json에 고정한 {0} 라이브러리를 아직 받지 않았습니다. judge library update로 "
         "받거나 --no-library로 빼세요"},
        {"library.no_home", "there is nowhere to keep libraries; set HOME or XDG_DATA_HOME",
         "라이브러리를 둘 곳이 없습니다. HOME이나 XDG_DATA_HOME을 설정하세요"},
        {"library.no_git",
         "downloading a library needs git; install it (on Debian or Ubuntu: sudo apt install git)",
         "라이브러리를 받으려면 git이 필요합니다(Debian, Ubuntu: sudo apt install git)"},
        {"library.git_failed", "could not download {0}: {1}", "{0} 내려받기에 실패했습니다: {1}"},
        {"library.no_commit", "{0} has no commit to download", "{0}: 받을 커밋이 없습니다"},
        {"library.gone", "{0} has gone, or holds no library any more",
         "{0} 폴더가 없어졌거나 더 이상 라이브러리가 아닙니다"},
        {"library.own_format", "this judge's format", "이 채점기 형식"},
        {"library.built_in", "built in", "기본 제공"},
        {"library.at", "{0} at {1}", "{0} (커밋 {1})"},
        {"library.pinned_at", "{0} pinned at {1}", "{0} (커밋 {1}에 고정)"},
        {"library.summary", "{0} problem{0:s} · {1} · {2}", "{0}문제 · {1} · {2}"},
        {"library.none_added", "judge library add gets tests for about 8,000 more problems",
         "judge library add로 약 8,000문제의 테스트를 더 받을 수 있습니다"},
        {"library.may_have_some",
         "{0}\nA library has tests for about 8,000 problems: judge library add",
         "{0}\n라이브러리에는 약 8,000문제의 테스트가 있습니다: judge library add"},
        {"library.tests_from", "from {0}", "{0}에서 가져옴"},
        {"library.no_validator", "its validator does not build",
         "밸리데이터가 컴파일되지 않습니다"},
        {"library.no_language", "it is in a language that this judge lacks",
         "이 채점기가 지원하지 않는 언어입니다"},
        {"library.overflows", "it overflows an integer or an array",
         "정수 오버플로가 나거나 배열 범위를 벗어납니다"},
        {"library.file_of", "{0} of {1}", "{1}의 {0}"},
        {"library.left_out", "the tests of {0} were left out: {1}",
         "{0}의 테스트는 쓰지 않았습니다: {1}"},
        {"library.other_problem",
         "they may be another problem's, or a case of yours is wrong; for {0}, {1}",
         "다른 문제의 테스트이거나 내 케이스가 잘못되었을 수 있습니다. {0}: {1}"},
        {"library.sample_is_excerpt",
         "there is no input, and the reference of {0} does not print the page's sample, which is "
         "taken for an excerpt",
         "입력이 없는 문제인데 {0}의 정답 코드 출력이 예제와 달라, 예제는 출력의 일부만 보인 "
         "것으로 간주했습니다"},
        {"library.fails_case", "it fails {0}: {1}", "{0} 케이스를 통과하지 못합니다: {1}"},
        {"library.refuses_case",
         "they may be another problem's, since {0} is no valid input there: {1}",
         "{0} 케이스가 그쪽 입력 조건에 맞지 않아 다른 문제의 테스트일 수 있습니다: {1}"},
        {"library.unproven", "it has no reference to show that they are this problem's",
         "같은 문제인지 확인할 정답 코드가 없습니다"},
        {"library.passed_over", "{0} was passed over, which is no fault of your solution: {1}",
         "{0} 파일은 건너뛰었습니다. 내 코드의 잘못은 아닙니다: {1}"},
        {"library.on_some_inputs", "on some inputs, {0}", "일부 입력에서 {0}"},
        {"opinion.disagree",
         "the references disagree, so nobody is blamed: {0} and {1}, on the input {2}",
         "정답 코드끼리 답이 달라 판정하지 않았습니다: {0}, {1} (입력: {2})"},
        {"opinion.unsteady",
         "{0} does not pass with its own answer, so nobody is blamed on the input {1}",
         "{0} 코드도 같은 검사를 통과하지 못해 판정하지 않았습니다 (입력: {1})"},
        {"opinion.fails_too", "{0} fails {1} too, so nobody is blamed on that case",
         "{0} 코드도 {1} 케이스를 통과하지 못해 판정하지 않았습니다"},
        {"opinion.too_hard",
         "{0} fails too, so nobody is blamed on an input that may be beyond BOJ's: {1}",
         "{0} 코드도 실패해 판정하지 않았습니다. BOJ에는 없는 입력일 수 있습니다: {1}"},
        {"opinion.slow_too",
         "{0} is too slow on this valid input as well, so BOJ's tests may have none like it",
         "조건에 맞는 입력이지만 {0} 코드도 시간을 넘기므로 BOJ 데이터에는 없을 수도 있습니다"},
        {"opinion.many_tests",
         "past a limit on {0} tests in one input, which the statement may not allow: {1}",
         "테스트 케이스가 {0}개인 입력에서 제한을 넘겼지만, 문제에서 허용하지 않는 입력일 수 "
         "있습니다: {1}"},
        {"opinion.namesake", "it fails where the name {0} comes twice, as no sample has it: {1}",
         "예제와 달리 같은 이름이 두 번({0}) 나오는 입력에서 틀렸습니다: {1}"},
        {"opinion.edge_space",
         "it fails where a line starts or ends with a space, as none does in the samples: {0}",
         "예제와 달리 공백으로 시작하거나 끝나는 줄이 있는 입력에서 틀렸습니다: {0}"},
        {"opinion.leading_zero",
         "it crashes where a number starts with 0, as none does in the samples: {0}",
         "예제와 달리 0으로 시작하는 수가 있는 입력에서 런타임 에러가 났습니다: {0}"},
        {"opinion.huge_value",
         "it fails on a number as large as {0}, which the library's validator allows only by a "
         "guess: {1}",
         "{0}처럼 큰 수가 있는 입력에서 틀렸습니다. 라이브러리의 밸리데이터가 추측으로 허용한 "
         "범위입니다: {1}"},
        {"worth.unlike_samples",
         "your solution fails only on inputs that are unlike the samples, as noted. If the "
         "statement allows them, mend it, or state the input in a spec to get the counterexample",
         "참고에 적은 대로 예제와 다른 입력에서만 틀렸습니다. 문제에서 허용하는 입력이라면 코드를 "
         "고치세요. 입력 명세를 쓰면 반례를 볼 수 있습니다"},
        {"opinion.rounding",
         "the reference prints {0} and your solution {1}: either may have rounded",
         "정답 코드는 {0}, 내 코드는 {1}입니다. 어느 쪽이든 부동소수점 오차일 수 있습니다"},
        {"worth.rounding",
         "on some inputs your solution and the reference differ only in digits that a double does "
         "not hold",
         "일부 입력에서 내 코드와 정답 코드의 출력이 double로 나타낼 수 없는 자리에서만 다릅니다"},
        {"opinion.answer_unknown",
         "it fails on an input whose answer may be past the spec's bound: {0}",
         "답이 입력 명세의 범위를 벗어날 수도 있는 입력에서 실패했습니다: {0}"},
        {"opinion.wrapped",
         "the reference prints {0} and your solution {1}, which is past the spec's bound; the "
         "reference may have overflowed",
         "정답 코드는 {0}, 내 코드는 입력 명세의 범위를 벗어난 {1}입니다. 정답 코드에서 오버플로가 "
         "났을 수 있습니다"},
        {"worth.answer_bounds",
         "your solution fails only where the true answer may be past the spec's bound. A reference "
         "in Python, C or C++ would tell",
         "참값이 입력 명세의 범위를 벗어날 수 있는 입력에서만 실패합니다. Python, C, C++로 쓴 정답 "
         "코드가 있으면 가릴 수 있습니다"},
        {"opinion.infinity",
         "the reference prints {0}, a constant of its own, so nobody is blamed on an input that "
         "may have no answer: {1}",
         "정답 코드가 자신의 상수 {0} 값을 그대로 출력해 판정하지 않았습니다. 답이 없는 입력일 수 "
         "있습니다: {1}"},
        {"opinion.low_bits",
         "the reference prints {0}, which is your {1} cut to 32 bits, so nobody is blamed on an "
         "input where it may have overflowed: {2}",
         "정답 코드의 출력은 {0}, 내 코드는 {1}입니다. 32비트로 자르면 같은 값이어서 판정하지 "
         "않았습니다. 정답 코드에서 오버플로가 났을 수 있는 입력입니다: {2}"},
        {"opinion.tight_limit", "{0}; but even {1} takes {2} ms there",
         "{0}. 다만 같은 입력에서 {1} 코드도 {2} ms가 걸립니다"},
        {"worth.tight_limit",
         "your solution is just past the time limit here, on inputs where a reference is not far "
         "faster. BOJ may go either way: make it faster to be sure",
         "이 컴퓨터에서는 시간 제한을 조금 넘기지만, 같은 입력에서 정답 코드도 크게 빠르지는 "
         "않습니다. BOJ에서는 통과할 수도, 시간 초과일 수도 있으니 더 빠르게 고치는 것이 "
         "안전합니다"},
        {"opinion.ungraded_sample", "{0} fails, but BOJ does not grade it: {1}",
         "{0} 케이스를 통과하지 못했지만 BOJ에서는 채점하지 않는 예제입니다: {1}"},
        {"worth.ungraded_sample",
         "your solution fails only a sample that BOJ does not grade. It may be an excerpt, or "
         "outside the bounds: check it against the statement",
         "BOJ에서 채점하지 않는 예제만 통과하지 못했습니다. 출력의 일부만 보였거나 제한을 벗어난 "
         "예제일 수 있으니 문제와 비교해 보세요"},
        {"opinion.not_tried", "not run, as it holds more tests than the statement may allow",
         "테스트 케이스가 문제에서 허용하는 것보다 많을 수 있어 실행하지 않았습니다"},
        {"worth.many_tests",
         "your solution is past a limit on inputs of more than {0} tests. The library's validator "
         "allows 100,000, as it does where a statement gives no bound. If this one gives a bound, "
         "state it in a spec",
         "테스트 케이스가 {0}개를 넘는 입력에서는 제한을 넘깁니다. 라이브러리의 밸리데이터는 "
         "문제에 상한이 없으면 100,000개까지 허용합니다. 문제에 상한이 적혀 있다면 입력 명세에 "
         "적어 주세요"},
        {"opinion.agree", "{0} references agree on this answer",
         "정답 코드 {0}개의 답이 모두 같습니다"},
        {"opinion.rests_on_one",
         "this verdict rests on one outside reference, {0}, not on BOJ's data",
         "이 판정은 BOJ의 데이터가 아니라 외부 정답 코드 하나({0})의 출력에 따른 것입니다"},
        {"worth.disputed",
         "on {0} input{0:s} your solution failed, but the references did not bear that out. Give a "
         "solution that you trust as FILE",
         "입력 {0}개에서 내 코드가 실패했지만 정답 코드로 확인되지 않았습니다. 믿을 수 있는 코드를 "
         "FILE 자리에 적으세요"},
        {"worth.no_answer",
         "no reference answered {0} input{0:s}, where a wrong answer would go unseen. Give a "
         "solution that you trust as FILE",
         "정답 코드가 답을 내지 못한 입력 {0}개에서는 오답을 찾을 수 없습니다. 믿을 수 있는 코드를 "
         "FILE 자리에 적으세요"},
        {"worth.no_library",
         "passing {0} sample{0:s} proves little: BOJ also tries edge cases and the largest inputs. "
         "A library may have such tests",
         "예제 {0}개만으로는 안심할 수 없습니다. BOJ는 경계값과 최대 크기 입력도 넣습니다. "
         "라이브러리에 그런 테스트가 있을 수 있습니다"},
    };
    return kTable;
}

}  // namespace judge
