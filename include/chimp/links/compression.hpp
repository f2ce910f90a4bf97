#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace chimp::links {

/// Returns a zlib stream.
std::string compressed(std::string_view bytes);

/// Returns nothing if the zlib stream is damaged or cut short, and ignores any bytes after its end.
/// It stops early once it has more than `limit` bytes, and returns those.
std::optional<std::string> decompressed(std::string_view stream, std::size_t limit);

} // namespace chimp::links
