#include "record.hpp"

#include "chimp/files/text.hpp"

#include <nlohmann/json.hpp>

namespace chimp::cli {

std::string Record::json(std::string_view text) {
    // JSON lets some control characters through unescaped, and they could reach a terminal.
    const bool ascii_only = files::printable(text) != text;
    return nlohmann::json(text).dump(-1, ' ', ascii_only, nlohmann::json::error_handler_t::replace);
}

std::string Record::json(double number) {
    return nlohmann::json(number).dump();
}

} // namespace chimp::cli
