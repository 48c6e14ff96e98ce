#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "library/download.h"
#include "library/libraries.h"
#include "platform/this_process.h"
#include "problem/settings_file.h"

namespace judge {
namespace {

// The last part of a path or a URL.
std::string library_name_for(std::string place) {
    for (const std::string_view ending : {"/", ".git", "/"}) {
        if (place.ends_with(ending)) place.resize(place.size() - ending.size());
    }
    return composed(place.substr(place.find_last_of("/:") + 1));
}

class LibraryCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.parser.add_option("ACTION", action_);
        synopsis.parser.add_option("PATH", place_);
        synopsis.mention("add [PATH|GIT_URL] | list | update | remove NAME | allow");
        synopsis.option("--name NAME", name_, "option.library_name");
        synopsis.flag("--pin", pins_, "option.library_pin");
        synopsis.flag("--pinned", only_pinned_, "option.library_pinned");
    }

    int execute(Consoles& consoles) override {
        const Repository repository = repository_or_none(current_folder());
        if (action_ == "add") {
            add(consoles.out);
        } else if (action_ == "list" || action_.empty()) {
            list(Libraries(repository), consoles.out);
        } else if (action_ == "update") {
            return update(repository, consoles);
        } else if (action_ == "remove" && !place_.empty()) {
            remove(repository, consoles.out);
        } else if (action_ == "allow") {
            if (!confines_programs()) StoreEditor().record_consent();
            consoles.out.say(either(confines_programs(), "library.confined", "library.allowed"));
        } else {
            throw Error("usage.error", Message("library.which_action"), "library");
        }
        return kExitPassed;
    }

  private:
    static fs::path fetch(StoreEditor& store, const Pin& wanted, Console& console) {
        console.say(wanted.url == kDefaultLibraryUrl
                        ? Message("library.downloading_default", wanted.url, store_folder())
                        : Message("library.downloading", wanted.url, store_folder()));
        const std::string commit =
            wanted.commit.empty() ? newest_commit(wanted.url) : wanted.commit;
        return download(store, wanted.url, commit,
                        [&](std::string_view line) { console.show_status(escaped(line)); });
    }

    static std::optional<Library> added_as(const std::string& name) {
        for (Library& library : added_libraries()) {
            if (library.name == name) return std::move(library);
        }
        return std::nullopt;
    }

    void add(Console& console) const {
        std::string place = place_.empty() ? kDefaultLibraryUrl : place_;
        const bool is_remote = needs_download(place);
        if (is_folder(place)) place = real_place(absolute_path(place));
        const std::string name = name_.empty() ? library_name_for(place) : composed(name_);
        if (name.empty() || name.starts_with('.') || contains(name, "/") || escaped(name) != name ||
            name == kShelfName) {
            throw Error("library.bad_name", name);
        }
        if (!is_remote && !is_folder(place)) throw Error("library.no_folder", place);
        if (!is_remote && !open_collection(place)) throw Error("library.unknown_format", place);
        if (pins_ && !is_remote) throw Error("library.pin_needs_url");
        const fs::path pinning_in = pins_ ? current_repository().root : fs::path();

        StoreEditor store;
        const std::optional<Library> before = added_as(name);
        if (before && (is_remote ? before->url : before->root.string()) != place) {
            throw Error("library.name_taken", name, library_summary(*before));
        }
        const bool is_there = before && before->collection;
        if (!is_there)
            store.link(name, is_remote ? fetch(store, {name, place}, console) : fs::path(place));
        const Library library = added_as(name).value();
        console.say(either(is_there, "library.had_already", "library.added", name,
                           library_summary(library)));
        const std::string licence = licence_of(library.root);
        if (is_remote && !is_there) {
            console.say(licence.empty() ? Message("library.no_licence")
                                        : Message("library.licence", licence));
        }
        if (awaits_consent(library)) console.say(Message("library.needs_consent"));
        if (!pins_) {
            if (is_remote && repository_around(current_folder()))
                console.say(Message("library.may_pin"));
            return;
        }
        const Pin pin{name, library.url, library.commit};
        store.link(pin, library.root);
        save_pin(pinning_in, pin);
        console.say(Message("library.pinned", pinning_in / kSettingsFileName));
    }

    static void list(const Libraries& libraries, Console& console) {
        std::size_t widest = 0;
        for (const Library& library : libraries.all()) {
            widest = std::max(widest, display_width(escaped(library.name)));
        }
        for (const Library& library : libraries.all()) {
            console.print(padded(escaped(library.name), widest + 2) +
                          console.words(library_summary(library)) + "\n");
        }
        if (!libraries.has_any_added()) console.say(Message("library.none_added"));
    }

    // One that cannot be reached stays as it is, and holds up no other.
    int update(const Repository& repository, Consoles& consoles) const {
        std::vector<Library> wanted = only_pinned_ ? std::vector<Library>() : added_libraries();
        for (const Pin& pin : repository.settings.libraries) wanted.push_back(pinned_library(pin));
        std::erase_if(wanted, [&](const Library& one) {
            return !place_.empty() && one.name != composed(place_);
        });
        if (wanted.empty() && !place_.empty()) throw Error("library.unknown", place_);
        if (wanted.empty() && !only_pinned_) consoles.out.say(Message("library.none_added"));
        int status = kExitPassed;
        for (const Library& library : wanted) {
            try {
                update_one(library, consoles.out);
            } catch (const Error& error) {
                consoles.out.print("");  // takes down the line of progress
                consoles.errors.complain(error.message());
                status = kExitBroken;
            }
        }
        return status;
    }

    static void update_one(const Library& library, Console& console) {
        if (library.url.empty())
            return console.say(Message("library.in_place", library.name, library.root));
        const Pin pin{library.name, library.url,
                      library.is_pinned ? library.commit : newest_commit(library.url)};
        if (library.collection && pin.commit == library.commit) {
            return console.say(Message("library.current", library.name));
        }
        StoreEditor store;
        const fs::path root = fetch(store, pin, console);
        if (library.is_pinned) {
            store.link(pin, root);
        } else {
            store.link(library.name, root);
        }
        console.say(Message("library.updated", library.name, pin.commit));
    }

    void remove(const Repository& repository, Console& console) const {
        const std::string name = composed(place_);
        if (name == kShelfName) throw Error("library.shelf_stays");
        const auto& pins = repository.settings.libraries;
        const auto pin = std::ranges::find(pins, name, &Pin::name);
        const std::optional<Library> library = added_as(name);
        if (!library && pin == pins.end()) throw Error("library.unknown", name);
        StoreEditor store;
        if (library) store.unlink(name);
        if (pin != pins.end()) store.unlink(*pin);
        console.say(library && library->url.empty()
                        ? Message("library.forgotten", name, library->root)
                        : Message("library.removed", name));
        if (pin != pins.end())
            console.say(Message("library.still_pinned", repository.root / kSettingsFileName));
    }

    std::string action_;
    std::string place_;
    std::string name_;
    bool pins_ = false;
    bool only_pinned_ = false;
};

}  // namespace

SubcommandEntry library_command() {
    return {"library", "about.library", "help.library", make_command<LibraryCommand>};
}

}  // namespace judge
