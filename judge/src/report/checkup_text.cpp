#include "report/checkup_text.h"

#include "base/unicode.h"

namespace judge {

std::string checkup_text(const Console& console, const Checkup& checkup) {
    const auto section = [&](MessageId<0> heading, const std::vector<Provision>& provisions) {
        std::string text = console.painted(Tone::kStrong, console.words(Message(heading))) + "\n";
        for (const Provision& provision : provisions) {
            text += "  " + (provision.is_present ? console.painted(Tone::kGood, "✓")
                                                 : console.painted(Tone::kWarning, "✗"));
            text += " " + padded(console.words(provision.name) + " ", 19) +
                    console.words(provision.detail) + "\n";
        }
        return text;
    };
    return section("doctor.toolchains", checkup.toolchains) + "\n" +
           section("doctor.machine", checkup.machine) + "\n" +
           section("doctor.libraries", checkup.libraries);
}

}  // namespace judge
