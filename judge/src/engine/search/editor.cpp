#include "engine/search/editor.h"

namespace judge {

const choices::InputModel* InputEditor::model(Worker& worker) const {
    const std::lock_guard lock(mutex_);
    const auto [place, is_new] = models_.try_emplace(&worker);
    if (is_new) place->second = inputs_.input_model(&worker.executor(), example_);
    return place->second.get();
}

std::optional<choices::Choices> InputEditor::read(Worker& worker, const CaseText& input) const {
    const choices::InputModel* const own = model(worker);
    return own == nullptr ? std::nullopt : own->read(input.text());
}

std::optional<CaseText> InputEditor::draw(Worker& worker, const choices::Edit& edit) const {
    const choices::InputModel* const own = model(worker);
    auto text = own == nullptr ? std::nullopt : own->draw(edit.choices, edit.cut);
    if (!text || !own->read(*text)) return std::nullopt;
    CaseText input = CaseText::of_text(std::move(*text));
    if (inputs_.input_spec() && !inputs_.validator_objection(worker, input).empty())
        return std::nullopt;
    return input;
}

}  // namespace judge
