#include "json_value.hpp"

#include "chimp/files/text.hpp"
#include "chimp/files/unicode.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace chimp::files {
namespace {

constexpr std::string_view between_values = " \n,:";

std::size_t string_end(std::string_view text, std::size_t start) {
    std::size_t at = start + 1;
    while (text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at + 1;
}

/// The text is valid, so brackets match and strings end.
std::size_t value_end(std::string_view text, std::size_t start) {
    if (std::string_view("[{\"").find(text[start]) == std::string_view::npos) {
        return std::min(text.find_first_of(" \n,]}", start), text.size());
    }
    std::size_t at = start;
    int depth = 0;
    do {
        const char next = text[at];
        depth += static_cast<int>(next == '[' || next == '{');
        depth -= static_cast<int>(next == ']' || next == '}');
        at = next == '"' ? string_end(text, at) : at + 1;
    } while (depth > 0);
    return at;
}

/// How many bytes the first code point of a string's source takes.
std::size_t written_size(std::string_view source) {
    if (!source.starts_with('\\')) {
        return first_character(source).size;
    }
    if (!source.starts_with("\\u")) {
        return 2;
    }
    const std::string high_byte = lower_case(source.substr(2, 2));
    return high_byte >= "d8" && high_byte <= "db" ? 12 : 6; // Half of a surrogate pair.
}

} // namespace

JsonValue JsonValue::root(std::string_view tidy_text) {
    const std::size_t start = tidy_text.find_first_not_of(between_values);
    return {tidy_text.substr(start, value_end(tidy_text, start) - start), start};
}

bool JsonValue::is_number() const {
    return source_.front() == '-' || is_digit(static_cast<unsigned char>(source_.front()));
}

std::vector<JsonValue> JsonValue::parts() const {
    std::vector<JsonValue> found;
    std::size_t at = source_.find_first_not_of(between_values, 1);
    while (at < source_.size() - 1) {
        const std::size_t end = value_end(source_, at);
        found.push_back({source_.substr(at, end - at), place_ + at});
        at = source_.find_first_not_of(between_values, end);
    }
    return found;
}

std::string JsonValue::text() const {
    if (source_.find('\\') == std::string_view::npos) {
        return std::string(source_.substr(1, source_.size() - 2));
    }
    return nlohmann::json::parse(json()).get<std::string>();
}

std::size_t JsonValue::place_of(std::size_t nth) const {
    std::size_t at = 1;
    for (; nth > 0; --nth) {
        at += written_size(source_.substr(at));
    }
    return place_ + at;
}

std::optional<std::uint64_t> JsonValue::whole_number() const {
    const std::string digits = is_string() ? text() : std::string(source_);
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

std::string JsonValue::json() const {
    std::string strict;
    for (const char byte : source_) {
        if (byte == '\n') {
            // Spaces stand where a comment or a trailing comma was.
            strict.erase(strict.find_last_not_of(' ') + 1);
        }
        strict += byte == '\t' ? std::string_view("\\t") : std::string_view(&byte, 1);
    }
    return strict;
}

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace chimp::files
