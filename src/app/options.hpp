#pragma once

#include "chimp/i18n/translator.hpp"

#include <iosfwd>
#include <string>
#include <variant>

namespace chimp::app {

struct Options {
    std::string open; ///< The level, pack or share code to open.
    bool edit = false;
    std::string save_folder; ///< If this is empty, the default folder is used.
    std::string player;      ///< If this is empty, the last player plays.
    std::optional<i18n::Language> language;
    bool trace = false;
    std::string picture; ///< If set, `open` is drawn into this file and no window is opened.
};

/// The program should exit, as the help, the version or a usage error has been printed.
struct EarlyExit {
    int exit_status = 0;
};

/// Parses the command line, whose arguments must be in UTF-8.
std::variant<Options, EarlyExit> parse_options(int count, const char* const* arguments,
                                               std::ostream& out, std::ostream& errors);

} // namespace chimp::app
