#include "chimp/files/open.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/file_uri.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"
#include "chimp/unicode/unicode.hpp"

#include <fmt/format.h>

namespace chimp::files {
namespace {

Opened open_name(std::string_view name) {
    const std::filesystem::path path = path_in_uri(name).value_or(to_path(name));
    if (!is_there(path) && looks_like_code(name)) {
        return {.kind = SourceKind::code, .reading = read_code(name)};
    }
    Reading reading = read_level(path);
    const bool is_pack = is_folder(path) || (!reading.draft && is_pack_file(path));
    const SourceKind kind = is_there(path) ? SourceKind::file : SourceKind::unknown;
    if (const auto found = stamp(path); found && found->size > max_pack_bytes) {
        reading.errors.at(0).message += fmt::format(", or {} MiB for a pack", max_pack_bytes >> 20);
    }
    return {is_pack ? SourceKind::pack : kind, path, std::move(reading)};
}

} // namespace

Opened open_source(std::string_view text, Arrival arrival, std::string_view default_name) {
    if (arrival == Arrival::named) {
        return open_name(text);
    }
    const unicode::Decoded decoded = unicode::decode(text);
    const std::string_view bare = unquoted(decoded.text);
    if (const std::filesystem::path path = to_path(bare);
        decoded.is_whole && arrival == Arrival::pasted && is_full(path) && is_there(path)) {
        return open_name(bare);
    }
    if (decoded.is_whole && looks_like_code(decoded.text)) {
        return {.kind = SourceKind::code, .reading = read_code(decoded.text)};
    }
    Reading reading = parse_level(text, default_name);
    // A level may begin with a comment.
    const bool is_json = bare.starts_with('{') || reading.draft.has_value();
    return {.kind = is_json ? SourceKind::json : SourceKind::unknown,
            .reading = std::move(reading)};
}

} // namespace chimp::files
