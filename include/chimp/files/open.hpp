#pragma once

#include "chimp/files/level.hpp"

#include <filesystem>
#include <string_view>

// The one place that decides whether some text is a level file, a pack, a share code or JSON.

namespace chimp::files {

/// How the text arrived, which limits what it can be.
enum class Arrival : std::uint8_t {
    named,  ///< On a command line, or dropped: a path or a file: URI, or else a code.
    pasted, ///< JSON, an absolute path or a code.
    piped,  ///< JSON or a code, and never a path.
};

/// A pack is a folder, a pack file or a folder's pack.json.
enum class SourceKind : std::uint8_t { file, pack, code, json, unknown };

struct Opened {
    SourceKind kind = SourceKind::unknown;
    std::filesystem::path path; ///< Of a file or a pack, or of a name that nothing has yet.
    Reading reading;            ///< As one level: for a pack or the unknown, why it is none.
};

/// A level from JSON that gives no name gets `default_name`.
Opened open_source(std::string_view text, Arrival arrival, std::string_view default_name = {});

} // namespace chimp::files
