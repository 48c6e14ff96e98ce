#include "engine/probe/trace.h"

#include <algorithm>
#include <cstddef>

#include "servers/protocol.h"

namespace judge {
namespace {

template <class Record>
std::vector<Record> records_at(const Fd& file, std::size_t offset, std::size_t count) {
    std::vector<Record> records(count);
    read_at(file, {offset}, {reinterpret_cast<char*>(records.data()), count * sizeof(Record)});
    return records;
}

}  // namespace

void read_trace(const Fd& file, Observation& observation) {
    using servers::Trace;
    const Trace::Head head = records_at<Trace::Head>(file, 0, 1).front();
    for (const auto [place, times] : records_at<Trace::Count>(
             file, offsetof(Trace, counts), std::min(head.counts, Trace::kMostCounts))) {
        if (times > 0) observation.counts.push_back({static_cast<std::uint32_t>(place), times});
    }
    std::sort(observation.counts.begin(), observation.counts.end(),
              [](const auto& one, const auto& other) { return one.place < other.place; });
    for (const auto [left, right] :
         records_at<Trace::Comparison>(file, offsetof(Trace, comparisons),
                                       std::min(head.comparisons, Trace::kMostComparisons))) {
        observation.comparisons.push_back({left, right});
    }
    observation.allocated = {head.stack_bytes + head.heap_bytes};
}

}  // namespace judge
