// Times and dates.

#include "soundness.h"

namespace judge::spec {
namespace {

std::string moment_spec(const std::string& layout) {
    return "t;where;t has form \"" + layout + '"';
}

TEST(Moments, AreReadInJustTheirForm) {
    expect_sound(moment_spec("HH:MM"), {"00:00", "23:59"},
                 {"24:00", "12:60", "9:05", "09:5", "09.05", "09:05:00", "905", "-1:00"});
    expect_sound(moment_spec("HH:MM:SS"), {"23:59:59"}, {"23:59", "23:59:60"});
    expect_sound(moment_spec("H:MM"), {"0:00", "13:05"}, {"09:05", "9:5"});
    expect_sound(moment_spec("YYYY-MM-DD"), {"0001-01-01", "2000-02-29", "9999-12-31"},
                 {"1900-02-29", "2023-02-29", "2024-04-31", "2024-13-01", "2024-01-00",
                  "0000-01-01", "24-01-01"});
    expect_sound(moment_spec("M D H"), {"2 29 0", "12 31 23"}, {"2 30 0", "02 1 0", "2 1"});
    expect_sound(moment_spec("YYMMDD"), {"000229", "991231"}, {"010229"});
    expect_sound(moment_spec("MM/YYYY"), {"12/2024"}, {"00/2024"});
    expect_sound(moment_spec("Month DD, YYYY HH:MM"), {"May 10, 1981 00:31"},
                 {"Mai 10, 1981 00:31", "June 31, 1981 00:31"});
}

TEST(Moments, AreBoundedComparedAndSorted) {
    expect_sound(
        "N;N lines: a b;where;1 <= N <= 50;a, b has form \"HH:MM\";\"09:00\" <= a < b <= \"18:00\";"
        "b - a <= 90;sorted a",
        {"2;09:00 10:30;17:59 18:00"},
        {"1;08:59 09:30", "1;09:00 10:31", "1;10:00 10:00", "2;10:00 10:01;09:00 09:01"});
    expect_sound(
        "N;D[N],...;where;1 <= N <= 50;D has form \"DD/MM/YYYY\";increasing D;"
        "\"01/01/1990\" <= D <= \"31/12/2030\"",
        {"2;31/12/1999,01/01/2000"}, {"2;01/01/2000,31/12/1999", "1;01/01/2031"});
    expect_sound("t;where;t has form \"HH:MM\";t in {\"06:30\", \"23:00\"}", {"06:30"}, {"06:31"});
    expect_sound("L lines until \"00:00\": t;where;1 <= L <= 30;t has form \"HH:MM\"",
                 {"00:01;00:00"}, {"00:01"});
}

TEST(Moments, RunPastMidnightOnlyIfTheSpecSaysSo) {
    expect_sound(moment_spec("HH:MM") + ";t <= \"24:00\"", {"24:00"}, {"24:01"});
    expect_sound(moment_spec("MM:SS") + ";t <= \"99:59\"", {"75:30"}, {"75:60"});
    EXPECT_NE(
        objection(spec_of("N;t[N];where;1 <= N <= 3;t has form \"HH:MM\";sum(t) <= \"30:00\""),
                  "1\n25:00\n"),
        "");
}

TEST(Moments, AreAsManyAsTheCalendarHas) {
    const auto days = [](const std::string& year) {
        return count_inputs(spec_of(moment_spec("YYYY-MM-DD") + ";\"" + year +
                                    "-01-01\" <= t <= \"" + year + "-12-31\""),
                            1000);
    };
    EXPECT_EQ(days("1900"), 365);
    EXPECT_EQ(days("2000"), 366);
    EXPECT_EQ(days("2023"), 365);
    EXPECT_EQ(days("2024"), 366);
    EXPECT_EQ(count_inputs(spec_of(moment_spec("HH:MM")), 2000), 24 * 60);
}

TEST(Moments, AreMadeAtTheirEndsAndAroundCarries) {
    const std::string times =
        all_standard_cases("N;N lines: t;where;1 <= N <= 99;t has form \"HH:MM\"");
    for (const char* wanted : {"\n00:00\n", "\n23:59\n", "\n11:59\n", "\n12:00\n"})
        EXPECT_TRUE(contains(times, wanted)) << wanted;
    const std::string dates = all_standard_cases(
        "N;N lines: d;where;1 <= N <= 99;d has form \"YYYY-MM-DD\";"
        "\"1890-01-01\" <= d <= \"2110-12-31\"");
    for (const char* wanted : {"1890-01-01", "2110-12-31", "2000-02-29", "1900-02-28"})
        EXPECT_TRUE(contains(dates, wanted)) << wanted;
}

TEST(Moments, ShrinkToTheEarliest) {
    const auto is_afternoon = [](std::string_view input) { return input >= "12:00"; };
    EXPECT_EQ(shrunk(spec_of(moment_spec("HH:MM:SS")), "19:27:41\n", is_afternoon), "12:00:00\n");
}

TEST(Moments, AreShownInTheirFormWhenAnInputIsWrong) {
    const Spec spec = spec_of(moment_spec("HH:MM") + ";t <= \"18:00\"");
    EXPECT_EQ(objection(spec, "18:01\n"),
              "line 1, column 1: t = 18:01 breaks `t <= \"18:00\"` (line 4 of the spec)");
    EXPECT_EQ(
        objection(spec, "9:00\n"),
        "line 1, column 1: expected a real time or date of the form HH:MM for t, but found `9:00`");
    EXPECT_TRUE(
        contains(objection_in_korean(spec, "9:00\n"), "HH:MM 형식의 올바른 시각이나 날짜 t"));
}

TEST(Moments, AreRefusedWhenMalformed) {
    for (const char* layout : {"", "HH", "HH:SS", "YYYY-DD", "HHH:MM", "HM", "HH:MM pm", "DD DD"})
        EXPECT_EQ(refusal(moment_spec(layout)), "3:12 spec.bad_layout") << layout;
    EXPECT_EQ(refusal("t;where;t has form HH:MM"), "3:14 spec.time_unquoted");
    EXPECT_EQ(refusal(moment_spec("HH:MM") + ";09:00 <= t"), "4:3 spec.time_unquoted");
    const std::string date = moment_spec("YYYY-MM-DD");
    EXPECT_EQ(refusal(date + ";t <= \"2023-02-29\""), "4:6 spec.bad_moment");
    EXPECT_EQ(refusal(date + ";t <= 2023-01-01"), "4:6 spec.moment_unquoted");
    EXPECT_EQ(refusal(date + ";t has 2 decimals"), "4:1 spec.values_twice");
    EXPECT_EQ(refusal("a b;where;a has form \"HH:MM\";b has form \"MM:SS\";a < b"),
              "5:1 spec.other_fields");
    EXPECT_EQ(refusal("t;where;only generate;t has form \"HH:MM\""),
              "4:1 spec.form_only_generated");
    EXPECT_EQ(refusal("3 lines: 1 t | 2;where;t has form \"H M\""), "3:1 spec.spaces_in_choice");
    EXPECT_EQ(refusal("t;A[t];where;t has form \"HH:MM\""), "4:1 spec.count_not_whole");
}

}  // namespace
}  // namespace judge::spec
