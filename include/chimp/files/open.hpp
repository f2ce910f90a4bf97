#pragma once

#include "chimp/files/level.hpp"
#include "chimp/i18n/translator.hpp"

#include <filesystem>
#include <string_view>

// Only open_source() decides whether some text is a level file, a pack, a share code or JSON.

namespace chimp::files {

/// How the text arrived, which limits what it can be.
enum class InputChannel : std::uint8_t {
    named,  ///< A command-line argument or a drop, which is a path, a file: URI or a code.
    pasted, ///< Clipboard text, which is JSON, an absolute path or a code.
    piped,  ///< Standard input, which is JSON or a code, but never a path.
};

/// What a source turned out to be. `pack` covers a folder, a pack file and a folder's pack.json.
enum class SourceKind : std::uint8_t { file, pack, code, json, unknown };

struct OpenedSource {
    SourceKind kind = SourceKind::unknown;
    std::filesystem::path path; ///< The file or pack, or a named path that does not exist.
    LevelReading reading;       ///< The source read as one level, or why it is not one.
};

/// A level from JSON with no name gets `default_name`. Only a share code's errors are translated.
OpenedSource open_source(std::string_view text, InputChannel channel,
                         std::string_view default_name = {}, const i18n::Translator& tr = {});

} // namespace chimp::files
