#pragma once

#include "report.hpp"

#include <optional>
#include <string>
#include <string_view>

// JSON as people write it: with comments, trailing commas, odd spaces, and tabs inside strings.

namespace chimp::files {

/// A file's bytes as UTF-8, with "\n" for every kind of line end.
std::string plain_text(std::string_view bytes);

/// Valid JSON, but for raw tabs in strings; there are no tabs outside them. What was forgiven has
/// become spaces, so a place in it is the same place in the text it came from.
struct TidyJson {
    std::string text;
    bool had_comments = false;
};

/// Takes plain_text(). If that is not JSON, reports the first fault and returns nothing.
std::optional<TidyJson> tidy_json(std::string_view text, Report& report);

} // namespace chimp::files
