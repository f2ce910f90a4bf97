#include "chimp/edit/pack_export.hpp"

#include "chimp/edit/pack_changes.hpp"
#include "chimp/files/pack_writer.hpp"
#include "chimp/files/path.hpp"

#include <limits>

namespace chimp::edit {
namespace {

/// Stops at the first level that has a fault, and names it in the outcome.
void check_levels(const files::Pack& pack, ExportProgress& progress,
                  const std::atomic<bool>& cancelled, ExportOutcome& outcome) {
    progress.proved = 0;
    progress.levels = pack.entries.size();
    for (const files::PackEntry& entry : pack.entries) {
        outcome.fault = find_fault(entry.reading, {.cancelled = &cancelled});
        if (outcome.fault || cancelled) {
            outcome.faulty_level = entry.path;
            return;
        }
        ++progress.proved;
    }
}

int version_to_export(const files::Pack& pack) {
    const bool is_unchanged = pack.version > 0 && pack.exported == files::content_fingerprint(pack);
    return is_unchanged || pack.version == std::numeric_limits<int>::max() ? pack.version
                                                                           : pack.version + 1;
}

void write(files::DiskPlan plan, const ExportRequest& request, ExportOutcome& outcome) {
    if (!plan.refusal) {
        outcome.bytes = std::get<files::WriteStep>(plan.commit.value()).bytes;
    }
    if (!request.writes_file) {
        plan.commit.reset();
    }
    outcome.error = carry_out(plan);
}

} // namespace

std::optional<LevelFault> find_fault(const files::LevelReading& reading, solve::Budget budget) {
    if (!reading.level) {
        return LevelFault::unfinished;
    }
    const files::Level& level = *reading.level;
    const solve::SearchResult search_result =
        solve::solve_with_pins(level.puzzle, level.pins, budget);
    if (!search_result.at_most()) {
        return search_result.verdict == solve::Verdict::unwinnable ? LevelFault::unwinnable
                                                                   : LevelFault::no_known_win;
    }
    if (level.par && !search_result.allows_par(*level.par)) {
        return LevelFault::false_par;
    }
    const solve::PinCheck pins = solve::check_pins(level.puzzle, level.pins, budget);
    if (pins.is_broken() || !reading.pin_faults.empty()) {
        return LevelFault::broken_pin;
    }
    return pins.is_proved() ? std::nullopt : std::optional(LevelFault::unproved_pin);
}

files::DiskPlan plan_export(files::Pack pack, const std::filesystem::path& file) {
    const int version = version_to_export(pack);
    if (version == pack.version && !pack.id.empty()) {
        return files::plan_pack_file(file, pack);
    }
    pack.id = pack.id.empty() ? files::new_pack_id() : pack.id;
    pack.version = version;
    pack.exported = files::content_fingerprint(pack);
    const files::DiskPlan writing = files::plan_pack_file(file, pack);
    files::DiskPlan plan = plan_manifest(std::move(pack));
    if (writing.refusal || plan.refusal) {
        return writing.refusal ? writing : plan;
    }
    plan.preparation.push_back(plan.commit.value());
    plan.commit = writing.commit;
    return plan;
}

ExportOutcome export_pack(const i18n::Translator& tr, const ExportRequest& request,
                          ExportProgress& progress, const std::atomic<bool>& cancelled) {
    files::Pack pack = files::read_pack(request.folder, &cancelled);
    // If a level is saved while the pack is being checked, the check starts again.
    while (!cancelled) {
        ExportOutcome outcome{.file = request.file, .error = why_not_editable(tr, pack)};
        if (outcome.file.empty()) {
            outcome.file =
                files::as_on_disk(request.folder.parent_path() / files::json_file_name(pack.name));
        }
        if (!outcome.error) {
            check_levels(pack, progress, cancelled, outcome);
        }
        if ((outcome.error || outcome.fault) && !cancelled) {
            return outcome;
        }
        const std::string proved = files::content_fingerprint(pack);
        pack = files::read_pack(request.folder, &cancelled);
        if (cancelled || why_not_editable(tr, pack) || files::content_fingerprint(pack) != proved) {
            continue;
        }
        outcome.version = version_to_export(pack);
        outcome.file_is_taken =
            request.writes_file && !request.may_overwrite && !may_replace(outcome.file, pack);
        if (!outcome.file_is_taken) {
            write(plan_export(std::move(pack), outcome.file), request, outcome);
        }
        return outcome;
    }
    return {.is_cancelled = true};
}

} // namespace chimp::edit
