#include "chimp/files/disk_plan.hpp"

#include "chimp/files/disk.hpp"

#include <algorithm>

namespace chimp::files {
namespace {

std::optional<std::string> run_one(const WriteStep& write) {
    return write_file(write.path, write.bytes);
}

std::optional<std::string> run_one(const MoveStep& move) {
    std::error_code reported_by_the_rename;
    std::filesystem::create_directories(move.to.parent_path(), reported_by_the_rename);
    const std::error_code error = rename_file(move.from, move.to);
    return error ? std::optional(error_text(error)) : std::nullopt;
}

std::optional<std::string> run_one(const RemoveStep& remove) {
    std::error_code error;
    std::filesystem::remove_all(remove.path, error);
    return error ? std::optional(error_text(error)) : std::nullopt;
}

std::optional<std::string> run_to_commit(const DiskPlan& plan, const StepRunner& run) {
    for (const DiskStep& step : plan.preparation) {
        if (std::optional<std::string> error = run(step)) {
            return error;
        }
    }
    return plan.commit ? run(*plan.commit) : std::nullopt;
}

} // namespace

DiskPlan refused(std::string why) {
    return {.refusal = std::move(why)};
}

std::optional<std::string> run_step(const DiskStep& step) {
    return std::visit([](const auto& one) { return run_one(one); }, step);
}

std::optional<std::string> carry_out(const DiskPlan& plan, const StepRunner& run) {
    if (plan.refusal) {
        return plan.refusal;
    }
    std::optional<std::string> error = run_to_commit(plan, run);
    std::ranges::for_each(error ? plan.rollback : plan.cleanup, run);
    return error;
}

} // namespace chimp::files
