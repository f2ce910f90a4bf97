#include "json_value.hpp"

#include "chimp/files/text.hpp"

#include <nlohmann/json.hpp>
#include <utf8.h>

#include <cmath>
#include <utility>

namespace chimp::files {
namespace {

/// Returns the size in bytes of the UTF-8 character or the escape that `source` starts with.
std::size_t first_character_size(std::string_view source) {
    if (!source.starts_with('\\')) {
        auto end = source.begin();
        utf8::next(end, source.end());
        return static_cast<std::size_t>(end - source.begin());
    }
    if (!source.starts_with("\\u")) {
        return 2;
    }
    const std::string high_byte = lower_case(source.substr(2, 2));
    return high_byte >= "d8" && high_byte <= "db" ? 12 : 6; // A surrogate pair is two escapes.
}

} // namespace

std::string JsonMember::lower_case_key() const {
    return lower_case(key.text());
}

std::vector<JsonMember> JsonValue::members() const {
    std::vector<JsonMember> all;
    for (std::size_t i = 0; is_object() && i < children.size(); i += 2) {
        all.push_back({children[i], children[i + 1]});
    }
    return all;
}

const JsonValue* JsonValue::find(std::string_view lower_case_key) const {
    for (const JsonMember& member : members()) {
        if (member.lower_case_key() == lower_case_key) {
            return &member.value;
        }
    }
    return nullptr;
}

std::string JsonValue::text() const {
    const bool has_escapes = source.find('\\') != std::string_view::npos;
    return has_escapes ? nlohmann::json::parse(json()).get<std::string>()
                       : std::string(source.substr(1, source.size() - 2));
}

std::size_t JsonValue::code_point_offset(std::size_t nth) const {
    std::size_t at = 1;
    for (; nth > 0; --nth) {
        at += first_character_size(source.substr(at));
    }
    return offset + at;
}

std::optional<std::uint64_t> JsonValue::whole_number() const {
    const std::string digits = is_string() ? text() : std::string(source);
    if (digits.find_first_not_of("0123456789+-.eE \t") != std::string::npos) {
        return std::nullopt;
    }
    const auto number = nlohmann::json::parse(digits, nullptr, false);
    if (number.is_number_unsigned()) {
        return number.get<std::uint64_t>();
    }
    const double real = number.is_number_float() ? number.get<double>() : -1;
    if (real < 0 || real > 0x1p53 || real != std::floor(real)) {
        return std::nullopt;
    }
    return static_cast<std::uint64_t>(real);
}

std::optional<int> JsonValue::whole_int() const {
    const std::optional<std::uint64_t> number = whole_number();
    return number && std::in_range<int>(*number) ? std::optional(static_cast<int>(*number))
                                                 : std::nullopt;
}

std::string JsonValue::json() const {
    std::string strict;
    for (const char byte : source) {
        if (byte == '\n') {
            // Trailing spaces are dropped, as they may be a blanked-out comment or comma.
            strict.erase(strict.find_last_not_of(' ') + 1);
        }
        strict += byte == '\t' ? std::string_view("\\t") : std::string_view(&byte, 1);
    }
    return strict;
}

} // namespace chimp::files
