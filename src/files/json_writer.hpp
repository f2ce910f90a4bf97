#pragma once

#include "chimp/files/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

// These functions write JSON for people to read, with one key on each line.

namespace chimp::files {

inline std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

inline std::string member_line(std::string_view key, const std::string& json) {
    return fmt::format("  {}: {},\n", json_string(key), json);
}

inline std::string text_member_line(std::string_view key, const std::string& text) {
    return text.empty() ? "" : member_line(key, json_string(printable(text)));
}

} // namespace chimp::files
