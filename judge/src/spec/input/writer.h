#pragma once

#include <span>
#include <string>

#include "base/stream.h"
#include "base/units.h"
#include "spec/input/state.h"

namespace judge::spec {

// Walks the format and writes a valid input, or stops at a dead end. A subclass makes the
// decisions: at random, in turn, or as an earlier input made them.
class Writer {
  public:
    explicit Writer(const Model& model) : model_(model), state_(model), texts_(model.vars.size()) {}
    virtual ~Writer() = default;

    // False at a dead end, when some of the input may have been passed on already.
    bool write(const Sink& sink);
    // From then on every value is a dead end.
    void give_up_at(Deadline deadline) { deadline_ = deadline; }
    // The place in the spec at which the dead end came.
    Place dead_end() const { return dead_end_; }

  protected:
    // Sets a value in the state, through admits() or set_near(). False if there is none.
    virtual bool choose_number(int var, Interval range) = 0;
    virtual bool choose_text(int var, Interval lengths, std::string& text) = 0;
    virtual int choose_alternative(const Node& choice, Alternatives open) = 0;
    // Whether to choose again the values of a line that broke a constraint.
    virtual bool may_retry() { return false; }
    virtual bool enter_loop(const Node& /*loop*/) { return true; }
    virtual bool enter_item(const Node& /*loop*/) { return true; }
    virtual void leave_loop(const Node& /*loop*/) {}

    // The next values of one column of a flat loop, all at once. False to choose them one by one.
    virtual bool pour(int /*var*/, Int /*position*/, std::span<Int> /*values*/) { return false; }

    // How often the present values have been chosen in vain.
    Int tries() const { return tries_; }

    const Model& model_;
    State state_;

  private:
    bool write_node(const Node& node);
    bool write_loop(const Node& node);
    bool write_item(const Node& node, Int position);
    Int write_flat_items(const Node& node);
    bool write_line(const Node& node);
    // They must not look like the sentinel of the loop `ended`.
    bool write_items(const Node* first, const Node* last, const Loop* ended);
    bool choose(int var);
    void print(const Node& item);
    void print_gap(const Node& node, Int position);
    bool is_sentinel(const Loop* loop, std::size_t start) const;
    void flush_if_full();

    const Sink* sink_ = nullptr;
    std::string buffer_;
    std::vector<std::string> texts_;
    const Loop* open_loop_ = nullptr;  // the present line must not look like its end
    std::size_t line_start_ = 0;
    bool needs_space_ = false;
    Deadline deadline_ = kNoDeadline;
    unsigned values_chosen_ = 0;
    bool is_late_ = false;
    Int tries_ = 0;
    Place dead_end_ = kNone;
};

}  // namespace judge::spec
