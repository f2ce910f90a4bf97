#include "editor/report.hpp"

#include "layout.hpp"
#include "level/options.hpp"

#include "chimp/files/text.hpp"
#include "chimp/rules/notation.hpp"

#include <utility>

namespace chimp::screens {
namespace {

constexpr Seconds flicker_time = 0.15;

std::string verdict_of(const edit::Findings& found) {
    if (const std::optional<int> par = found.par()) {
        return "Par " + std::to_string(*par);
    }
    if (!found.answer) {
        return found.trouble.empty() ? "Solving…" : "Keep drawing";
    }
    return found.answer->verdict == solve::Verdict::unwinnable ? "Cannot be won"
                                                               : "Too big to solve";
}

std::string as_sentence(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text.empty() ? text : text + ".";
}

std::string needs_text(const std::vector<solve::Technique>& needs) {
    std::string text;
    for (const solve::Technique technique : needs) {
        text += (text.empty() ? "" : ", ") + std::string(name(technique));
    }
    return text.empty() ? "only rolls" : text;
}

struct Finding {
    std::string caption;
    std::string value;
};

std::vector<Finding> figures_of(const edit::Findings& found, const std::string& unknown) {
    std::vector<Finding> rows{{"Positions", unknown}, {"Lost", unknown}};
    if (found.positions) {
        rows[0].value = files::with_commas(*found.positions);
        rows[1].value = std::to_string(100 * found.lost / *found.positions) + "%";
    }
    if (found.par()) {
        rows.push_back({"Needs", found.needs ? needs_text(*found.needs) : unknown});
        rows.push_back({"Useless", unknown});
        if (found.useless) {
            rows.back().value = found.useless->empty()
                                    ? "none"
                                    : files::counted(found.useless->size(), "piece") + ", marked";
        }
    }
    return rows;
}

} // namespace

void Report::follow(const Puzzle& puzzle) {
    if (puzzle != findings().puzzle) {
        before_ = on_show();
        changed_ = context_.now;
        step_.reset();
    }
    inspector_.follow(puzzle);
}

const edit::Findings& Report::on_show() const {
    return working() && context_.now < changed_ + flicker_time ? before_ : findings();
}

std::vector<Move> Report::answer() const {
    return findings().answer ? findings().answer->moves : std::vector<Move>{};
}

bool Report::stop_stepping() {
    return std::exchange(step_, std::nullopt).has_value();
}

void Report::show_findings(Page& page, Rect box) const {
    const edit::Findings& found = on_show();
    const float scale = context_.scale();
    if (&found == &before_) {
        page.view.wake_at(changed_ + flicker_time);
    }
    page.add(Panel{box, Surface::well, 18 * scale});
    Rect inside = box.inset(16 * scale);
    const bool unwinnable = found.answer && found.answer->verdict == solve::Verdict::unwinnable;
    page.add(Label{cut_top(inside, 42 * scale, 4 * scale), verdict_of(found), 32 * scale,
                   unwinnable ? Tone::bad : Tone::accent, Align::left});
    const float row = std::min(inside.height / 4, 44 * scale);
    if (!found.trouble.empty()) {
        page.add(Label{cut_top(inside, 2 * row), as_sentence(found.trouble), 18 * scale,
                       Tone::cream, Align::left, 3});
    }
    if (!found.answer) {
        return;
    }
    for (const auto& [caption, value] : figures_of(found, working() ? "…" : "too big to tell")) {
        Rect line = cut_top(inside, row);
        page.add(Label{cut_left(line, 86 * scale), caption, 17 * scale, Tone::dim, Align::left});
        page.add(Label{line, value, 18 * scale, Tone::cream, Align::right, 2});
    }
}

std::string Report::step_text() const {
    if (!step_) {
        return "Show the answer";
    }
    const std::vector<Move> moves = answer();
    return *step_ == moves.size() ? "Won"
                                  : std::to_string(*step_ + 1) + " of " +
                                        std::to_string(moves.size()) + ": " + name(moves[*step_]);
}

void Report::show_stepper(Page& page, Rect box) {
    const std::size_t moves = answer().size();
    page.button({.name = "step_back",
                 .box = cut_left(box, box.height),
                 .icon = Icon::left,
                 .enabled = stepping()},
                [this] { step_ = step_ == 0U ? std::nullopt : std::optional(step_.value() - 1); });
    page.button({.name = "step",
                 .box = cut_right(box, box.height),
                 .icon = Icon::right,
                 .enabled = moves > 0},
                [this, moves] {
                    step_ = step_ == moves ? std::nullopt : std::optional(step_ ? *step_ + 1 : 0);
                });
    page.add(Label{box.inset(4 * context_.scale()), step_text(), 19 * context_.scale(),
                   moves > 0 ? Tone::cream : Tone::dim});
}

void Report::show_step(Page& page, Grid grid) const {
    const std::vector<Move> moves = answer();
    const Board& board = findings().puzzle.board;
    Position position = findings().puzzle.start;
    for (std::size_t i = 0; i < step_.value(); ++i) {
        position = apply(board, position, moves[i]);
    }
    const Scene scene{board, position, grid};
    add_ground(page.view, scene);
    add_balls(page.view, scene);
    if (*step_ < moves.size()) {
        add_arrow(page.view, grid, moves[*step_], position.at(moves[*step_].from).value().colour);
    }
}

void Report::mark_useless(Page& page, Grid grid) const {
    const edit::Findings& found = on_show();
    for (const Cell cell : solve::cells_of(found.useless.value_or(std::vector<solve::Piece>{}))) {
        if (findings().puzzle.board.contains(cell)) {
            page.add(Highlight{grid.box(cell), Attention::useless});
        }
    }
}

void Report::tell(EditorFacts& facts) const {
    const edit::Findings& found = findings();
    facts.verdict = verdict_of(found);
    facts.par = found.par();
    facts.positions = found.positions;
    facts.useless = solve::cells_of(found.useless.value_or(std::vector<solve::Piece>{}));
}

} // namespace chimp::screens
