#pragma once

#include "chimp/files/disk_plan.hpp"
#include "chimp/files/pack.hpp"

#include <atomic>

// Writing a pack's folder as one file for players, once every level is proved fit for them.

namespace chimp::edit {

enum class LevelFault : std::uint8_t {
    unfinished, ///< It cannot be read, or is no level yet.
    unwinnable,
    no_known_win,
    false_par,
    broken_pin, ///< A pin is false, or cannot be read.
    unproved_pin,
};

/// Nothing if the level has a known win, true pins and no false claim of par.
std::optional<LevelFault> fault_in(const files::Reading& reading, solve::Budget budget);

/// Writes the file. If the pack has changed since its last export, its version is raised first, so
/// that no two contents ever go out under one version.
files::DiskPlan plan_export(files::Pack pack, const std::filesystem::path& file);

struct ExportRequest {
    std::filesystem::path folder;
    std::filesystem::path file; ///< If empty, beside the folder and named after the pack.
    bool replaces_anything = false;
};

/// Another thread may read these while the export runs.
struct ExportProgress {
    std::atomic<std::size_t> proved = 0;
    std::atomic<std::size_t> levels = 0;
};

/// The file was written if none of the last four is set.
struct ExportOutcome {
    std::filesystem::path file;
    int version = 0;
    std::filesystem::path faulty_level;
    std::optional<LevelFault> fault;
    bool file_is_taken = false; ///< Something other than an earlier file of this pack is there.
    std::optional<std::string> error;
    bool is_cancelled = false;
};

/// Reads the folder afresh, proves each level and writes what was proved. It searches, so keep it
/// off the main thread.
ExportOutcome export_pack(const ExportRequest& request, ExportProgress& progress,
                          const std::atomic<bool>& cancelled);

} // namespace chimp::edit
