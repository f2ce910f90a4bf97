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

OpenedSource open_path_or_code(std::string_view name, const i18n::Translator& tr) {
    const std::filesystem::path path = path_in_uri(name).value_or(to_path(name));
    if (!is_there(path) && looks_like_code(name)) {
        return {.kind = SourceKind::code, .reading = read_code(name, tr)};
    }
    LevelReading reading = read_level(path);
    const bool is_pack = is_folder(path) || (!reading.draft && is_pack_file(path));
    const SourceKind kind = is_there(path) ? SourceKind::file : SourceKind::unknown;
    if (const auto found = stamp(path); found && found->size > max_pack_bytes) {
        reading.errors.at(0).message += fmt::format(", or {} MiB for a pack", max_pack_bytes >> 20);
    }
    return {is_pack ? SourceKind::pack : kind, path, std::move(reading)};
}

} // namespace

OpenedSource open_source(std::string_view text, InputChannel channel, std::string_view default_name,
                         const i18n::Translator& tr) {
    if (channel == InputChannel::named) {
        return open_path_or_code(text, tr);
    }
    const unicode::DecodedText decoded = unicode::decode(text);
    const std::string_view bare = unquoted(decoded.text);
    if (const std::filesystem::path path = to_path(bare);
        decoded.is_whole && channel == InputChannel::pasted && is_absolute_path(path) &&
        is_there(path)) {
        return open_path_or_code(bare, tr);
    }
    if (decoded.is_whole && looks_like_code(decoded.text)) {
        return {.kind = SourceKind::code, .reading = read_code(decoded.text, tr)};
    }
    LevelReading reading = parse_level(text, default_name);
    // A valid level counts as JSON even without a leading brace, as it may start with a comment.
    const bool is_json = bare.starts_with('{') || reading.draft.has_value();
    return {.kind = is_json ? SourceKind::json : SourceKind::unknown,
            .reading = std::move(reading)};
}

} // namespace chimp::files
