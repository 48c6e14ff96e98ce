#include "validators/input_model.h"

#include <gtest/gtest.h>

#include "choices/reduce.h"

namespace judge::validators {
namespace {

using stand_in::Reply;

// "N M", then a grid of 2 rows and 3 columns.
Reply grid() {
    Reply reply{
        .tape = {{0, 1, 2, 2, 2, 2, 2, 2}, {2, 3, 11, 12, 13, 21, 22, 23}, {}, " \n  \n  \n"}};
    reply.book.sites = {{.lo = 1, .hi = 9, .role = {.is_size = 1}},
                        {.lo = 1, .hi = 9, .role = {.is_size = 1}},
                        {.lo = 0,
                         .hi = 99,
                         .role = {.is_listed = 1, .counted_by = 1, .rows_by = 0, .counters = 3}}};
    return reply;
}

// The values that the validator is asked to replay.
std::vector<Int> after_cut(const Reply& input, const choices::Cut& cut) {
    std::vector<Int> replayed;
    const auto model = input_model(
        [&](const stand_in::Request& request) {
            replayed = request.tape.values;
            return input;
        },
        input.book, "");
    choices::Choices chosen = model->read("").value();
    chosen.values[cut.cell] -= cut.length;
    model->draw(chosen, cut);
    return replayed;
}

TEST(ValidatorModel, CutsARowOrAColumnOfAGrid) {
    EXPECT_EQ(after_cut(grid(), {.cell = 0, .at = 0}), (std::vector<Int>{1, 3, 21, 22, 23}));
    EXPECT_EQ(after_cut(grid(), {.cell = 1, .at = 1}), (std::vector<Int>{2, 2, 11, 13, 21, 23}));
}

TEST(ValidatorModel, CutsARoundOfALoopThatHasNoCount) {
    Reply input{.tape = {{0, 0, 0, 0}, {5, 6, 7, 0}, {}, "\n\n\n\n"}};
    input.book.sites = {{.lo = 0, .hi = 9, .loop = 1, .ending = "0"},
                        {.key = -1, .kind = stand_in::Kind::kRepeat}};
    EXPECT_EQ(after_cut(input, {.cell = 0, .at = 0, .length = 2}), (std::vector<Int>{7, 0}));
}

// What seemed to be an edge's start is read once more than its end.
TEST(ValidatorModel, IsReducedWithoutPairingEndsThatDoNotMatch) {
    Reply input{.tape = {{0, 1, 2, 1, 2, 1}, {3, 1, 2, 2, 3, 3}, {}, "\n \n \n\n"}};
    input.book.sites = {{.lo = 1, .hi = 9, .role = {.is_domain = 1}},
                        {.lo = 1, .hi = 9, .role = {.is_listed = 1, .domain = 0}},
                        {.lo = 1, .hi = 9, .role = {.is_listed = 1, .domain = 0}}};
    input.book.sites[1].role.partner = 2;
    std::size_t fewest = input.tape.values.size();
    const auto model = input_model(
        [&](const stand_in::Request& request) {
            if (request.errand == stand_in::Errand::kReplay)
                fewest = std::min(fewest, request.tape.values.size());
            return input;
        },
        input.book, "");
    ASSERT_EQ(model->edge_lists.size(), 1U);
    choices::reduce(
        *model, "", [](std::string_view) { return true; }, [] { return false; });
    EXPECT_EQ(fewest, input.tape.values.size());
}

std::string bytes_of(Reply reply) {
    stand_in::Wire wire;
    wire(reply);
    return wire.packed;
}

TEST(Reply, IsRefusedIfCutShort) {
    const std::string bytes = bytes_of(grid());
    EXPECT_EQ(unpacked_reply(bytes).value().tape.values, grid().tape.values);
    for (std::size_t size = 0; size < bytes.size(); ++size)
        EXPECT_FALSE(unpacked_reply(bytes.substr(0, size)));
}

TEST(Reply, IsRefusedIfItPointsPastAList) {
    for (const auto& spoil : std::vector<void (*)(Reply&)>{
             [](Reply& reply) { reply.tape.sites[0] = 3; },
             [](Reply& reply) { reply.book.sites[0].role.domain = 3; },
             [](Reply& reply) { reply.book.sites[0].rule[stand_in::kMost] = 1; },
             [](Reply& reply) { reply.book.sites[2].kind = stand_in::Kind::kToken; }}) {
        Reply reply = grid();
        spoil(reply);
        EXPECT_FALSE(unpacked_reply(bytes_of(reply)));
    }
}

}  // namespace
}  // namespace judge::validators
