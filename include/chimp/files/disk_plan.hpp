#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// A DiskPlan changes several files completely or not at all, even if the program is killed.

namespace chimp::files {

struct WriteStep {
    std::filesystem::path path;
    std::string bytes;
};

/// Moves a file or a folder.
struct MoveStep {
    std::filesystem::path from;
    std::filesystem::path to;
};

/// Removes a file, or a folder with all that is in it.
struct RemoveStep {
    std::filesystem::path path;
};

using DiskStep = std::variant<WriteStep, MoveStep, RemoveStep>;

/// Only the commit may change what a reader of the files finds. As that is a single rename, the
/// change has happened if and only if the commit has.
struct DiskPlan {
    std::vector<DiskStep> preparation;
    std::optional<DiskStep> commit;
    std::vector<DiskStep> cleanup;      ///< Steps after the commit. Their errors are ignored.
    std::vector<DiskStep> rollback;     ///< Steps after a failure. Their errors are ignored.
    std::optional<std::string> refusal; ///< If set, no step runs and this is the error.
};

/// Returns a plan that changes nothing, and fails with this error.
DiskPlan refused(std::string why);

/// Runs one step, creating any missing folders, and returns the error if it fails.
std::optional<std::string> run_step(const DiskStep& step);

using StepRunner = std::function<std::optional<std::string>(const DiskStep&)>;

/// Runs a plan. An error means that nothing has changed. Tests pass a `run` that fails on purpose.
[[nodiscard]] std::optional<std::string> carry_out(const DiskPlan& plan,
                                                   const StepRunner& run = run_step);

} // namespace chimp::files
