#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// A change to several files that happens whole or not at all, even if the program is killed.

namespace chimp::files {

struct WriteStep {
    std::filesystem::path path;
    std::string bytes;
};

/// It moves a folder too.
struct MoveStep {
    std::filesystem::path from;
    std::filesystem::path to;
};

/// It removes a folder too, with all that is in it.
struct RemoveStep {
    std::filesystem::path path;
};

using DiskStep = std::variant<WriteStep, MoveStep, RemoveStep>;

/// Only the commit may change what a reader of the files finds. As that is a single rename, the
/// change has happened if and only if the commit has.
struct DiskPlan {
    std::vector<DiskStep> preparation;
    std::optional<DiskStep> commit;
    std::vector<DiskStep> cleanup;      ///< Follows the commit, and may fail unreported.
    std::vector<DiskStep> rollback;     ///< Follows a failure, and may fail unreported too.
    std::optional<std::string> refusal; ///< Why nothing is to be done.
};

DiskPlan refused(std::string why);

/// Returns the error, if any. Missing folders are made.
std::optional<std::string> run_step(const DiskStep& step);

using StepRunner = std::function<std::optional<std::string>(const DiskStep&)>;

/// Returns an error exactly if the change has not happened. Tests give a runner that fails.
[[nodiscard]] std::optional<std::string> carry_out(const DiskPlan& plan,
                                                   const StepRunner& run = run_step);

} // namespace chimp::files
