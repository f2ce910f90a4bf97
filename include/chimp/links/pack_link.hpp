#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

// The fragment of a pack's link is "pack=" and then the pack file, as a zlib stream in base64url.

namespace chimp::links {

/// Every browser opens an address of this many characters.
inline constexpr std::size_t max_pack_link = 64'000;

enum class LinkFault : std::uint8_t { damaged, too_big };

/// Returns nothing if the pack file does not fit into a link.
std::optional<std::string> link_to_pack(std::string_view address, std::string_view pack_file);

/// Returns true for a text that is meant as a pack's link, even a damaged one.
bool is_pack_link(std::string_view text);

/// Returns the bytes of the pack file in a text that is_pack_link() accepts. It ignores the line
/// breaks that a mail program adds, and whatever follows the link.
std::variant<std::string, LinkFault> read_pack_link(std::string_view text);

} // namespace chimp::links
