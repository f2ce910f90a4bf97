#pragma once

#include "problem_log.hpp"

namespace chimp::files {

struct PreprocessedJson {
    std::string text; ///< The JSON, with tabs and zero bytes only inside its strings.
    bool had_comments = false;
};

/// Overwrites comments, trailing commas, Unicode white space and Markdown fences with spaces, so
/// byte offsets do not change. It also logs the errors that the parser would explain badly, and
/// nesting that is too deep. The text must be valid UTF-8.
PreprocessedJson preprocess_json(std::string_view text, ProblemLog& log);

} // namespace chimp::files
