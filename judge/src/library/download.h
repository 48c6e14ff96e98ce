#pragma once

#include <functional>

#include "library/store.h"

// The only use of the network, through the user's git.
namespace judge {

inline constexpr const char* kDefaultLibraryUrl = "https://github.com/testcase-ac/testcase-ac.git";

// Gets git's latest line, such as "Receiving objects: 40%".
using DownloadProgress = std::function<void(std::string_view)>;

// Whether git must fetch `place`, which cannot be used where it is: a URL, or a bare repository.
bool needs_download(const std::string& place);

std::string newest_commit(const std::string& url);

// The files of one commit, without history. Throws, and keeps nothing, if they are no collection.
fs::path download(StoreEditor& store, const std::string& url, const std::string& commit,
                  const DownloadProgress& progress);

// The first line of its licence; empty if it has no such file.
std::string licence_of(const fs::path& root);

}  // namespace judge
