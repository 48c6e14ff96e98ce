#pragma once

#include "import_cli/printer.h"

namespace judge {

struct SpecRequest {
    std::string
        mode;  // write; or only print: print, keep (the spec that exists), lone (no problem)
    std::string id;
    fs::path spec;
    fs::path statement;            // or "-"
    std::vector<fs::path> inputs;  // for a statement that has no samples
};

// judge spec ID --statement FILE
void draft_spec(const SpecRequest& request, const ImportPrinter& printer);

}  // namespace judge
