#include "editor/saver.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace chimp::ui {
namespace {

constexpr solve::Budget a_moment{200'000};

std::optional<int> quick_par(const Puzzle& puzzle) {
    if (!files::flaws(puzzle).empty()) {
        return std::nullopt;
    }
    const solve::Par par = solve::prove_par(puzzle.board, puzzle.start, a_moment);
    return par.verdict == solve::Verdict::winnable ? std::optional(par.moves) : std::nullopt;
}

Question question_about(edit::Risks risks, const std::string& file) {
    if (risks.other_level) {
        return {"That name is taken", fmt::format("{} already holds another level.", file)};
    }
    if (!risks.outside_change) {
        return {"The file has comments",
                fmt::format("The editor cannot keep the comments in {}.", file)};
    }
    return {"The file has changed",
            fmt::format("Something else has saved {} since you opened it. Overwriting loses {}.",
                        file, risks.comments ? "those changes and its comments" : "those changes")};
}

} // namespace

void keep_draft(Notices& notices, edit::Document& document) {
    if (const std::optional<std::string> error = document.keep()) {
        notices.add(fmt::format("The draft cannot be kept safe from a crash: {}.", *error));
    }
}

void Saver::follow_file(Seconds now) {
    if (watch_.path() != document_.file()) {
        watch_ = FileWatch(files::to_text(document_.file()));
    }
    if (document_.is_saving() || !watch_.changed(now)) {
        return;
    }
    const edit::Reload reload = document_.reload();
    if (reload.is_taken) {
        notices_.remark("Reloaded");
    } else if (!reload.problems.empty()) {
        notices_.add(files::describe(files::name_of(document_.file()), reload.problems.front()));
    } else if (reload.has_changed) {
        notices_.remark("Something else has saved this file. Your unsaved changes are still here.");
    }
}

void Saver::advance(Seconds now) {
    if (const std::optional<edit::SaveOutcome> outcome = document_.finish_save()) {
        const std::filesystem::path& file = outcome->origin.path;
        if (outcome->error) {
            notices_.add(fmt::format("Could not save {}: {}.",
                                     files::in_quotes(files::name_of(file)), *outcome->error));
        } else {
            notices_.remark(fmt::format("Saved as {}", files::printable(files::to_text(file))));
            once_kept_ = once_saved_ ? once_saved_ : once_kept_;
        }
    }
    follow_file(now);
    keep_draft(notices_, document_);
    if (once_kept_ && !document_.is_saving() && !document_.is_keeping()) {
        const std::function<void()> then = std::exchange(once_kept_, {});
        document_.keeping_failed() && document_.unsaved() ? before_leaving(then) : then();
    }
}

void Saver::once_kept(std::function<void()> then) {
    document_.retry_keeping();
    once_kept_ = std::move(then);
}

void Saver::save(const std::function<void()>& then) {
    unless_intent_is_broken([this, then] { save_unless_risky(then); });
}

void Saver::save_as(const std::filesystem::path& file) {
    unless_intent_is_broken([this, file] { write(file, {}); });
}

void Saver::unless_intent_is_broken(const std::function<void()>& save) {
    if (document_.is_saving()) {
        return;
    }
    question_ = question_about_intent();
    if (question_) {
        question_->choices = {{"save_anyway", "Save anyway", save}};
    } else {
        save();
    }
}

std::optional<Question> Saver::question_about_intent() const {
    const files::Level& level = document_.draft().level();
    const bool is_studied =
        findings_.puzzle == level.puzzle && findings_.pins == level.pins && findings_.pin_check;
    const bool is_level = files::flaws(level.puzzle).empty();
    const solve::PinCheck check = is_studied ? *findings_.pin_check
                                  : is_level ? solve::check_pins(level.puzzle, level.pins, a_moment)
                                             : solve::PinCheck{};
    if (!check.refuted.empty()) {
        return Question{"A pin is broken", fmt::format("The level can be won without {}.",
                                                       name(check.refuted.begin()->first))};
    }
    if (check.answer_fails) {
        return Question{"A pin is broken", "The answer that you kept no longer wins."};
    }
    const std::optional<int> before = quick_par(document_.saved().puzzle);
    const std::optional<int> now = proved_par();
    if (before && now && *now < *before && !document_.file().empty()) {
        return Question{
            "Par has fallen",
            fmt::format("It was {} when the level was last saved, and is now {}.", *before, *now)};
    }
    return std::nullopt;
}

void Saver::save_unless_risky(const std::function<void()>& then) {
    const edit::Risks risks = document_.risks();
    if (!risks.any()) {
        write(document_.target(), then);
        return;
    }
    question_ = question_about(risks, files::in_quotes(files::name_of(document_.target())));
    question_->choices = {
        {"keep_both", "Keep both", [this, then] { write(document_.spare_target(), then); }},
        {"overwrite", "Overwrite", [this, then] { write(document_.target(), then); }}};
}

void Saver::before_leaving(const std::function<void()>& then) {
    if (!document_.unsaved()) {
        once_kept(then);
        return;
    }
    const auto discard = [this, then] {
        document_.discard();
        once_kept(then);
    };
    question_ = Question{
        "Save this level first?",
        fmt::format("{} has unsaved changes.", files::in_quotes(document_.draft().level().name)),
        {{"save_first", "Save", [this, then] { save(then); }}, {"discard", "Discard", discard}}};
}

/// A save may come before the solver has caught up with the last stroke.
std::optional<int> Saver::proved_par() const {
    const Puzzle& puzzle = document_.draft().puzzle();
    return findings_.puzzle == puzzle && findings_.outlook ? findings_.par() : quick_par(puzzle);
}

void Saver::write(const std::filesystem::path& to, const std::function<void()>& then) {
    document_.begin_save(to, proved_par());
    once_saved_ = then;
}

} // namespace chimp::ui
