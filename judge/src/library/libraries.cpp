#include "library/libraries.h"

#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "platform/this_process.h"

namespace judge {

const std::vector<Library>& Libraries::all() const {
    std::call_once(is_listed_, [&] {
        real_root_ = real_place(repository_.root);
        const fs::path shelf = real_place(shared_file(kShelfName));
        if (auto collection = open_own_format(shelf)) {
            all_.push_back(
                {.name = kShelfName, .root = shelf, .collection = std::move(collection)});
        }
        const std::vector<Pin>& pins = repository_.settings.libraries;
        for (const Pin& pin : pins) all_.push_back(pinned_library(pin));
        for (Library& library : added_libraries()) {
            const auto replaces = [&](const Pin& pin) {
                return pin.name == library.name || pin.url == library.url;
            };
            if (std::ranges::none_of(pins, replaces)) all_.push_back(std::move(library));
        }
    });
    return all_;
}

bool Libraries::has_any_added() const {
    return std::ranges::any_of(all(), [](const Library& one) { return one.name != kShelfName; });
}

void Libraries::require_pinned() const {
    if (repository_.settings.libraries.empty()) return;
    for (const Library& library : all()) {
        if (library.is_pinned && !library.collection)
            throw Error("library.pin_missing", library.name);
        if (library.is_pinned && awaits_consent(library))
            throw Error("library.left_out", library.name, Message("library.needs_consent"));
    }
}

// A repository has its own tests already.
bool Libraries::lends(const Library& library) const {
    return library.collection && library.root != real_root_;
}

std::vector<Offer> Libraries::offers_for(const std::string& id,
                                         std::vector<Message>& left_out) const {
    std::vector<Offer> offers;
    for (const Library& library : all()) {
        try {
            if (!library.collection) throw Error("library.gone", library.root);
            if (!lends(library) || library.collection->folders_of(id).empty()) continue;
            if (awaits_consent(library)) throw Error("library.needs_consent");
            offers.push_back({library.name, library.collection->read(id, repository_.settings)});
        } catch (const Error& error) {
            left_out.push_back(Message("library.left_out", library.name, error.message()));
        }
    }
    return offers;
}

std::vector<fs::path> Libraries::folders_of(const std::string& id) const {
    std::vector<fs::path> folders;
    for (const Library& library : all()) {
        if (!lends(library)) continue;
        for (fs::path& folder : library.collection->folders_of(id))
            folders.push_back(std::move(folder));
    }
    return folders;
}

bool awaits_consent(const Library& library) {
    return !confines_programs() && library.name != kShelfName && !has_consent();
}

Message library_summary(const Library& library) {
    if (!library.collection) {
        return library.is_pinned ? Message("library.pin_missing", library.name)
                                 : Message("library.gone", library.root);
    }
    Message place = Message::verbatim(library.root.native());
    if (library.name == kShelfName) place = Message("library.built_in");
    if (!library.url.empty()) {
        place = either(library.is_pinned, "library.pinned_at", "library.at", library.url,
                       library.commit);
    }
    return Message("library.summary", with_commas(library.collection->count()),
                   library.collection->format(), place);
}

}  // namespace judge
