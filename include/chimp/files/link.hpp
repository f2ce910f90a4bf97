#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A link is the address of the game's web page, a "#", and a fragment that says what to open.

namespace chimp::files {

/// Returns what follows the "#" of a link, percent-decoded. The address itself may be left out.
std::optional<std::string> fragment_of(std::string_view link);

/// Returns a link that plays a share code or, if it is given moves, shows them.
std::string link_to_board(std::string_view address, std::string_view code,
                          const std::vector<std::string>& moves = {});

} // namespace chimp::files
