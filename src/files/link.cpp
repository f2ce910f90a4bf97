#include "chimp/files/link.hpp"

#include "chimp/files/file_uri.hpp"
#include "chimp/files/text.hpp"

#include <fmt/ranges.h>

namespace chimp::files {

std::optional<std::string> fragment_of(std::string_view link) {
    link = unquoted(link);
    // Other texts have this sign too, as a wall or a comment, but an address has no blank in it.
    const std::size_t sign = link.find_first_of("# \t\r\n");
    if (sign == std::string_view::npos || link[sign] != '#') {
        return std::nullopt;
    }
    return percent_decoded(link.substr(sign + 1));
}

std::string link_to_board(std::string_view address, std::string_view code,
                          const std::vector<std::string>& moves) {
    return moves.empty() ? fmt::format("{}#{}", address, code)
                         : fmt::format("{}#{}:{}", address, code, fmt::join(moves, ","));
}

} // namespace chimp::files
