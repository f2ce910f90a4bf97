#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chimp::files {

/// A value as it stands in a TidyJson. Unlike a parsed tree it knows its place, and costs nothing
/// until it is asked for.
class JsonValue {
public:
    /// The text must outlive every value taken from it.
    static JsonValue root(std::string_view tidy_text);

    std::size_t place() const { return place_; }

    /// Where a list's or an object's closing bracket is.
    std::size_t closing_place() const { return place_ + source_.size() - 1; }

    bool is_null() const { return source_ == "null"; }
    bool is_string() const { return source_.front() == '"'; }
    bool is_list() const { return source_.front() == '['; }
    bool is_object() const { return source_.front() == '{'; }
    bool is_number() const;

    /// A list's values, or an object's keys and values in turn.
    std::vector<JsonValue> parts() const;

    /// What a string says.
    std::string text() const;

    /// Where a string's nth code point is, or the escape that stands for it.
    std::size_t place_of(std::size_t nth) const;

    /// Takes 7, 7.0 and "7" alike. Nothing if it is negative, a fraction or no number.
    std::optional<std::uint64_t> whole_number() const;

    /// Strict JSON, laid out as it was written.
    std::string json() const;

private:
    JsonValue(std::string_view source, std::size_t place) : source_(source), place_(place) {}

    std::string_view source_;
    std::size_t place_;
};

/// The text as a JSON string.
std::string json_string(std::string_view text);

} // namespace chimp::files
