#pragma once

#include "chimp/files/text.hpp"
#include "json_parser.hpp"
#include "loose_json.hpp"

namespace chimp::files {

/// A file's bytes, parsed with all that is forgiven. Its values point into it.
class JsonDocument {
public:
    explicit JsonDocument(std::string_view bytes)
        : plain_(plain_text(bytes)), log_(plain_.text), tidy_(tidy_json(plain_, log_)),
          root_(log_.has_errors() ? std::nullopt : parse_json(tidy_.text, log_)) {}
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

    /// Nothing if it is not JSON, and the log then says why.
    const std::optional<JsonValue>& root() const { return root_; }

    ProblemLog& log() { return log_; }
    bool had_comments() const { return tidy_.had_comments; }

private:
    unicode::Decoded plain_;
    ProblemLog log_;
    TidyJson tidy_;
    std::optional<JsonValue> root_;
};

inline bool is_text(std::string_view bytes) {
    return unicode::decode(bytes).is_whole;
}

/// True if the file has this key somewhere, in any letter case. It is far quicker than parsing.
inline bool mentions_key(std::string_view bytes, const std::string& small_key) {
    return lower_case(unicode::decode(bytes).text).find('"' + small_key + '"') != std::string::npos;
}

} // namespace chimp::files
