#include "editor/filing.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"

namespace chimp::screens {
namespace {

std::string file_words(const std::filesystem::path& path) {
    return files::in_quotes(files::to_text(path.filename()));
}

Question question_about(edit::Risks risks, const std::string& file) {
    if (risks.other_level) {
        return {"That name is taken", file + " already holds another level."};
    }
    if (risks.outside_change) {
        return {"The file has changed",
                "Something else has saved " + file +
                    " since you opened it. Overwriting loses those changes" +
                    (risks.comments ? " and its comments." : ".")};
    }
    return {"The file has comments", "The editor cannot keep the comments in " + file + "."};
}

} // namespace

void Filing::save(const std::function<void()>& then) {
    const edit::Risks risks = document_.risks();
    if (!risks.any()) {
        write(document_.target(), then);
        return;
    }
    question_ = question_about(risks, file_words(document_.target()));
    question_->choices = {
        {"keep_both", "Keep both", [this, then] { write(document_.spare_target(), then); }},
        {"overwrite", "Overwrite", [this, then] { write(document_.target(), then); }}};
}

void Filing::before_leaving(const std::function<void()>& then) {
    if (!document_.unsaved()) {
        then();
        return;
    }
    const auto discard = [this, then] {
        document_.discard();
        then();
    };
    question_ = Question{
        "Save this level first?",
        files::in_quotes(document_.draft().level().name) + " has unsaved changes.",
        {{"save_first", "Save", [this, then] { save(then); }}, {"discard", "Discard", discard}}};
}

/// A save may come before the solver has caught up with the last stroke.
std::optional<int> Filing::proved_par() const {
    const Puzzle& puzzle = document_.draft().puzzle();
    if (findings_.puzzle == puzzle && findings_.answer) {
        return findings_.par();
    }
    if (!files::flaws(puzzle).empty()) {
        return std::nullopt;
    }
    constexpr solve::Budget a_moment{200'000};
    const solve::Par par = solve::find_par(puzzle.board, puzzle.start, a_moment);
    return par.verdict == solve::Verdict::winnable ? std::optional(par.moves) : std::nullopt;
}

void Filing::write(const std::filesystem::path& to, const std::function<void()>& then) {
    if (const std::optional<std::string> error = document_.save(to, proved_par())) {
        context_.notify("Could not save " + file_words(to) + ": " + *error + ".");
        return;
    }
    context_.notices.remark("Saved as " + files::printable(files::to_text(to)));
    if (then) {
        then();
    }
}

} // namespace chimp::screens
