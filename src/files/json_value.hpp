#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chimp::files {

struct JsonMember;

/// A JSON value that refers to the parsed text, which must outlive it. Unlike nlohmann's own
/// values, it knows where it is in the file and how it was written.
struct JsonValue {
    std::string_view source;
    std::size_t offset = 0;          ///< The byte offset of `source` in the text.
    std::vector<JsonValue> children; ///< A list's values, or an object's keys and values in turn.

    std::size_t closing_bracket_offset() const { return offset + source.size() - 1; }

    bool is_null() const { return source == "null"; }
    bool is_string() const { return source.starts_with('"'); }
    bool is_list() const { return source.starts_with('['); }
    bool is_object() const { return source.starts_with('{'); }
    bool is_number() const { return source.find_first_of("-0123456789") == 0; }

    /// Returns an empty list if the value is not an object.
    std::vector<JsonMember> members() const;

    /// Returns the value of the first member with this key in any letter case, or null.
    const JsonValue* find(std::string_view lower_case_key) const;

    /// Returns the contents of a string, with its escapes decoded.
    std::string text() const;

    /// Returns the byte offset of a string's nth code point, or of the escape that stands for it.
    std::size_t code_point_offset(std::size_t nth) const;

    /// Accepts 7, 7.0 and "7". Returns nothing for a negative number, a fraction or a non-number.
    std::optional<std::uint64_t> whole_number() const;
    std::optional<int> whole_int() const;

    /// Returns the value as strict JSON, laid out as it was written.
    std::string json() const;
};

struct JsonMember {
    const JsonValue& key;
    const JsonValue& value;

    std::string lower_case_key() const;
};

} // namespace chimp::files
