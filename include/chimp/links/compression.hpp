#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace chimp::links {

/// Returns a zlib stream.
std::string compressed(std::string_view bytes);

/// Returns nothing if the zlib stream is damaged or cut short, and ignores any bytes after its end.
/// Of a longer result it returns only a part, which is still more than `limit` bytes.
std::optional<std::string> decompressed(std::string_view stream, std::size_t limit);

} // namespace chimp::links
