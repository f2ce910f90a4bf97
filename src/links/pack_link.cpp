#include "chimp/links/pack_link.hpp"

#include "chimp/files/link.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/links/compression.hpp"

namespace chimp::links {
namespace {

constexpr std::string_view pack_key = "pack=";
constexpr std::string_view base64url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr unsigned digit_bits = 6;
constexpr unsigned byte_bits = 8;

std::string to_base64url(std::string_view bytes) {
    std::string digits;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        bits = bits << byte_bits | static_cast<unsigned char>(byte);
        for (count += byte_bits; count >= digit_bits; count -= digit_bits) {
            digits += base64url[(bits >> (count - digit_bits)) % base64url.size()];
        }
    }
    if (count > 0) {
        digits += base64url[(bits << (digit_bits - count)) % base64url.size()];
    }
    return digits;
}

/// Passes over every character that is not a digit. The zlib stream's checksum finds any damage.
std::string from_base64url(std::string_view digits) {
    std::string bytes;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char digit : digits) {
        if (const std::size_t value = base64url.find(digit); value != std::string_view::npos) {
            bits = bits << digit_bits | static_cast<unsigned>(value);
            count += digit_bits;
        }
        if (count >= byte_bits) {
            count -= byte_bits;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

} // namespace

std::optional<std::string> link_to_pack(std::string_view address, std::string_view pack_file) {
    std::string link(address);
    link.append("#").append(pack_key).append(to_base64url(compressed(pack_file)));
    return link.size() <= max_pack_link ? std::optional(link) : std::nullopt;
}

bool is_pack_link(std::string_view text) {
    return files::fragment_of(text).value_or("").starts_with(pack_key);
}

std::variant<std::string, LinkFault> read_pack_link(std::string_view text) {
    const std::string stream =
        from_base64url(files::fragment_of(text).value().substr(pack_key.size()));
    if (stream.size() * byte_bits > max_pack_link * digit_bits) {
        return LinkFault::too_big;
    }
    const std::optional<std::string> bytes = decompressed(stream, files::max_pack_bytes);
    if (!bytes) {
        return LinkFault::damaged;
    }
    if (bytes->size() > files::max_pack_bytes) {
        return LinkFault::too_big;
    }
    return *bytes;
}

} // namespace chimp::links
