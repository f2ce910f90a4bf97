#include "command.hpp"

#include "chimp/files/text.hpp"

#include <charconv>

namespace chimp::cli {

std::vector<std::string> Arguments::all(const std::string& name) const {
    return has(name) ? given_.at(name) : std::vector<std::string>();
}

std::optional<std::string> Arguments::text(const std::string& name) const {
    return has(name) ? std::optional(given_.at(name).back()) : std::nullopt;
}

std::optional<std::uint64_t> Arguments::number(const std::string& name, std::uint64_t least,
                                               std::uint64_t most) const {
    const std::optional<std::string> written = text(name);
    if (!written) {
        return std::nullopt;
    }
    std::string digits = *written;
    // Large numbers are printed in groups of three, so they are taken that way too.
    for (std::size_t at = digits.size(); at > 4 && digits[at - 4] == ','; at -= 4) {
        digits.erase(at - 4, 1);
    }
    std::uint64_t value = 0;
    const char* const last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, value);
    if (error != std::errc() || end != last || value < least || value > most) {
        throw WrongCall(name + " takes a whole number from " + std::to_string(least) + " to " +
                        std::to_string(most) + ", not " + files::in_quotes(*written));
    }
    return value;
}

} // namespace chimp::cli
