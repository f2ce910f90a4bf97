#include "chimp/files/file_uri.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <sstream>

namespace chimp::files {
namespace {

/// A URI list may have comments, and GNOME's file manager starts one with "copy" or "cut".
bool is_preamble(std::string_view line) {
    return line.empty() || line.starts_with('#') || line == "copy" || line == "cut" ||
           line == "x-special/nautilus-clipboard";
}

/// Any other host is kept, because Windows names a network file as //server/share.
std::string_view without_local_host(std::string_view location) {
    for (const std::string_view host : {"///", "//localhost/"}) {
        if (location.starts_with(host)) {
            location.remove_prefix(host.size() - 1);
        }
    }
#ifdef _WIN32
    // The first slash in /C:/levels is not part of the path.
    location.remove_prefix(location.find(':') == 2 ? 1 : 0);
#endif
    return location;
}

} // namespace

std::string percent_decoded(std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
        const std::string_view digits = text.substr(1, 2);
        const char* const end = digits.data() + digits.size();
        unsigned char byte = 0;
        const bool is_escape = text.front() == '%' && digits.size() == 2 &&
                               std::from_chars(digits.data(), end, byte, 16).ptr == end &&
                               byte != 0;
        bytes += is_escape ? static_cast<char>(byte) : text.front();
        text.remove_prefix(is_escape ? 3 : 1);
    }
    return bytes;
}

std::optional<std::filesystem::path> path_in_uri(std::string_view text) {
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) {
        const std::string_view uri = unquoted(line);
        if (is_preamble(uri)) {
            continue;
        }
        if (!lower_case(uri).starts_with("file:/")) {
            break;
        }
        return to_path(without_local_host(percent_decoded(uri.substr(uri.find('/')))));
    }
    return std::nullopt;
}

std::string uri_of(const std::filesystem::path& path) {
    const std::string text = to_text(path);
    std::string location;
    for (const char byte : text) {
        const bool is_plain = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
                              (byte >= '-' && byte <= ':');
        location += byte == std::filesystem::path::preferred_separator ? "/"
                    : is_plain                                         ? std::string(1, byte)
                               : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    // A network path already starts with two slashes, a POSIX path with one, and C:/ with none.
    const std::size_t slashes = std::min(location.find_first_not_of('/'), location.size());
    return (slashes == 0 ? "file:///" : slashes == 1 ? "file://" : "file:") + location;
}

} // namespace chimp::files
