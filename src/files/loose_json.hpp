#pragma once

#include "chimp/unicode/unicode.hpp"
#include "problem_log.hpp"

#include <string>
#include <string_view>

// JSON as people write it: with comments, trailing commas, odd spaces, and tabs inside strings.

namespace chimp::files {

/// A file's bytes as UTF-8, with "\n" for every kind of line end.
unicode::Decoded plain_text(std::string_view bytes);

/// What was forgiven has become spaces, so a place in it is the same place in the text it came
/// from. Tabs and zero bytes remain only inside strings.
struct TidyJson {
    std::string text;
    bool had_comments = false;
};

/// Takes plain_text(). Logs a fault that the parser would explain badly or pay dearly for.
TidyJson tidy_json(const unicode::Decoded& plain, ProblemLog& log);

} // namespace chimp::files
