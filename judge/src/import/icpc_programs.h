#pragma once

#include "import/scan.h"
#include "library/yaml_file.h"

namespace judge {

// The programs of an ICPC package, as the package's own tools would build them: with the values
// of its constants, and each submission with the files of include/.
class PackagePrograms {
  public:
    PackagePrograms(const Entry& package, const YamlFile& yaml, const Scan& scan, Found& found);

    // Adds the first program in `folder` that the judge can build, as `role`.
    bool add_first(const Entry* folder, const std::string& role);
    void add_submissions();

    // `file` with each {{name}} and {{name.variant}} replaced.
    Entry with_constants(const Entry& file) const;

  private:
    const Entry* only_source(const Entry& program) const;
    const Entry* included_folder(const Language& language) const;
    Entry submitted(const Entry& program, const Entry& source);

    const Entry& package_;
    const Scan& scan_;
    Found& found_;
    std::vector<std::pair<std::string, std::string>> constants_;  // as written, and the value
};

}  // namespace judge
