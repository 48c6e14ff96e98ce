// Import starts no compiler, so it looks where compilers and Python do.

#include "import/libraries.h"

#include <algorithm>
#include <set>

#include "base/files.h"
#include "base/text.h"
#include "import/one_file.h"
#include "platform/file_system.h"

namespace judge {
namespace {

// The start of a header's name, and Debian's package for it.
constexpr std::pair<std::string_view, std::string_view> kHeaderPackages[] = {
    {"boost/", "libboost-dev"},   {"gmp", "libgmp-dev"},  {"mpfr", "libmpfr-dev"},
    {"eigen3/", "libeigen3-dev"}, {"fmt/", "libfmt-dev"}, {"NTL/", "libntl-dev"}};

// sys.stdlib_module_names, without the private ones.
constexpr std::string_view kPythonModules =
    " abc aifc antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb "
    "binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop "
    "collections colorsys compileall concurrent configparser contextlib contextvars copy copyreg "
    "crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest email "
    "encodings ensurepip enum errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib "
    "functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac "
    "html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword "
    "lib2to3 linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap "
    "modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath nturl2path numbers "
    "opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes pkgutil "
    "platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr "
    "pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter runpy "
    "sched secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket "
    "socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string "
    "stringprep struct subprocess sunau symtable sys sysconfig syslog tabnanny tarfile telnetlib "
    "tempfile termios textwrap this threading time timeit tkinter token tokenize tomllib trace "
    "traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu uuid "
    "venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp "
    "zipfile zipimport zlib zoneinfo ";

bool is_in_any(const std::vector<fs::path>& folders, const std::string& name) {
    return std::any_of(folders.begin(), folders.end(), [&](const fs::path& folder) {
        return is_file(folder / name) || is_folder(folder / name);
    });
}

bool has_header(const Repository& repository, const Language& language, const std::string& name) {
    static const std::vector<fs::path> kSystem =
        folders_matching({"/usr/include", "/usr/include/*-linux-*/c++/*", "/usr/include/*-linux-*",
                          "/usr/include/c++/*", "/usr/include/c++/*/*-linux*",
                          "/usr/lib*/gcc/*/*/include", "/usr/local/include"});
    // With the compiler somewhere else, nothing can be told.
    static const bool kIsKnownLayout = is_in_any(kSystem, "bits/stdc++.h");
    if (!kIsKnownLayout || is_in_any(kSystem, name)) return true;
    std::vector<fs::path> own = repository.settings.include_folders;
    for (const std::string& flag : language.flags) {
        if (flag != "-I")
            own.push_back(repository.root / flag.substr(flag.starts_with("-I") ? 2 : 0));
    }
    return is_in_any(own, name);
}

// Without those under an #if, which are mostly for the author's own machine.
std::vector<std::string> needed_headers(std::string_view source) {
    std::vector<std::string> headers;
    int depth = 0;
    bool in_comment = false;
    for (std::string_view line : split_lines(source)) {
        line = trim(line);
        in_comment = (in_comment || line.starts_with("/*")) && !contains(line, "*/");
        if (in_comment || !line.starts_with('#')) continue;
        line = trim(line.substr(1));
        depth += line.starts_with("if") ? 1 : line.starts_with("endif") ? -1 : 0;
        const std::size_t open = line.find_first_of("<\"");
        if (depth != 0 || !line.starts_with("include") || open == line.npos) continue;
        line.remove_prefix(open + 1);
        headers.emplace_back(line.substr(0, line.find_first_of(">\"")));
    }
    return headers;
}

// Without the indented ones, which may stand in a `try`.
std::vector<std::string> needed_modules(std::string_view source) {
    std::vector<std::string> modules;
    for (std::string_view line : split_lines(source)) {
        line = line.substr(0, line.find_first_of(";#"));
        if (line.starts_with("from ") && contains(line, " import")) {
            line = line.substr(0, line.find(" import"));
        } else if (!line.starts_with("import ")) {
            continue;
        }
        for (std::string_view name : split(line.substr(line.find(' ')), ',')) {
            name = trim(name);
            modules.emplace_back(name.begin(),
                                 std::find_if_not(name.begin(), name.end(), is_word_character));
        }
    }
    return modules;
}

bool has_module(const std::string& name) {
    static const std::vector<fs::path> kInstalled =
        folders_matching({"/usr/lib*/python3*/*-packages", "/usr/local/lib*/python3*/*-packages"});
    return name.empty() || name.starts_with('_') || contains(kPythonModules, " " + name + " ") ||
           is_in_any(kInstalled, name) || is_in_any(kInstalled, name + ".py");
}

}  // namespace

Message missing_library(const Repository& repository, const Language& language,
                        std::string_view source,
                        const std::function<bool(const std::string&)>& is_supplied) {
    if (language.family == Family::kPython) {
        for (const std::string& name : needed_modules(source)) {
            if (has_module(name) || holds_module(source, name)) continue;
            return Message("import.python_package", name);
        }
    }
    if (!language.is_c_or_cpp()) return {};
    for (const std::string& name : needed_headers(source)) {
        const bool is_standard = name.find_first_of("./") == std::string::npos;
        if (is_standard || is_supplied(name) || has_header(repository, language, name)) continue;
        for (const auto& [start, package] : kHeaderPackages) {
            if (name.starts_with(start)) return Message("import.header_package", name, package);
        }
        return Message::verbatim(name);
    }
    return {};
}

}  // namespace judge
