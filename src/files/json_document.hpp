#pragma once

#include "chimp/unicode/unicode.hpp"
#include "json_preprocessor.hpp"
#include "json_value.hpp"

namespace chimp::files {

/// Parses a file's bytes as lenient JSON. Its values refer to text that the document owns.
class JsonDocument {
public:
    explicit JsonDocument(std::string_view bytes);
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

    /// Returns nothing if the file is not JSON, and the log then holds the first syntax error.
    const std::optional<JsonValue>& root() const { return root_; }

    ProblemLog& log() { return log_; }
    bool had_comments() const { return json_.had_comments; }

private:
    unicode::DecodedText original_; ///< The text as written, in which the log counts columns.
    ProblemLog log_;
    PreprocessedJson json_;
    std::optional<JsonValue> root_;
};

} // namespace chimp::files
