#pragma once

#include "chimp/files/disk_plan.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/i18n/translator.hpp"

#include <atomic>

// Exporting writes a pack's folder as one file for players, after checking every level.

namespace chimp::edit {

enum class LevelFault : std::uint8_t {
    unfinished, ///< The file cannot be read, or its board has flaws.
    unwinnable,
    no_known_win,
    false_par,
    broken_pin, ///< A pin is false, or cannot be read.
    unproved_pin,
};

/// Returns nothing if the level has a known win, true pins and no false claim of par.
std::optional<LevelFault> find_fault(const files::LevelReading& reading, solve::Budget budget);

/// Plans to write the pack as one file. If the pack has changed since its last export, its version
/// is raised first, so that two different exports never share a version.
files::DiskPlan plan_export(files::Pack pack, const std::filesystem::path& file);

struct ExportRequest {
    std::filesystem::path folder;
    std::filesystem::path file; ///< If empty, it is named after the pack, beside the folder.
    bool may_overwrite = false;
    bool writes_file = true; ///< A link or a page needs only the bytes, and the raised version.
};

/// These counts are atomic so that the screen can read them while the export runs.
struct ExportProgress {
    std::atomic<std::size_t> proved = 0;
    std::atomic<std::size_t> levels = 0;
};

/// The file was written unless `fault`, `file_is_taken`, `error` or `is_cancelled` is set.
struct ExportOutcome {
    std::filesystem::path file;
    int version = 0;
    std::filesystem::path faulty_level;
    std::optional<LevelFault> fault;
    bool file_is_taken = false; ///< The path holds something other than an export of this pack.
    std::optional<std::string> error;
    bool is_cancelled = false;
    std::string bytes; ///< The pack file's contents.
};

/// Reads the folder afresh, checks each level and writes exactly what it checked. It runs the
/// solver, so keep it off the main thread.
ExportOutcome export_pack(const i18n::Translator& tr, const ExportRequest& request,
                          ExportProgress& progress, const std::atomic<bool>& cancelled);

} // namespace chimp::edit
