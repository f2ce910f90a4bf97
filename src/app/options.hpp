#pragma once

#include "chimp/i18n/translator.hpp"

#include <iosfwd>
#include <string>
#include <variant>

namespace chimp::app {

struct Options {
    std::string open; ///< A level, a pack or a share code.
    bool edit = false;
    std::string save_folder; ///< Empty for the user's own.
    i18n::Language language = i18n::Language::english;
    bool trace = false;
    std::string picture; ///< If not empty, `open` is only drawn, into this file.
};

/// The call asked for help or the version, or was wrong, and has been answered.
struct Answered {
    int exit_status = 0;
};

/// The arguments are UTF-8.
std::variant<Options, Answered> read_options(int count, const char* const* arguments,
                                             std::ostream& out, std::ostream& errors);

} // namespace chimp::app
