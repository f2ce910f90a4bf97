#include "editor/level_analysis_panel.hpp"

#include "board/cause_words.hpp"
#include "editor/editor_labels.hpp"
#include "kit/parts.hpp"

#include "chimp/i18n/translator.hpp"
#include "chimp/rules/notation.hpp"

namespace chimp::ui {
namespace {

constexpr Seconds anti_flicker_delay = 0.15;

bool is_unwinnable(const edit::LevelAnalysis& analysis) {
    return analysis.search_result && analysis.search_result->verdict == solve::Verdict::unwinnable;
}

std::string verdict_text(const i18n::Translator& tr, const edit::LevelAnalysis& analysis) {
    if (!analysis.search_result) {
        return analysis.is_level ? tr("Solving…") : tr("Keep drawing");
    }
    if (analysis.search_result->at_most()) {
        return par_text(tr, *analysis.search_result);
    }
    return is_unwinnable(analysis) ? tr("Cannot be won") : tr("Too big to solve");
}

/// Says why the draft is not a level yet, or why it has no par. Otherwise it is empty.
std::string problem_text(const i18n::Translator& tr, const edit::LevelAnalysis& analysis) {
    if (!analysis.is_level) {
        return first_flaw(tr, analysis.puzzle).value();
    }
    if (analysis.search_result && analysis.search_result->verdict == solve::Verdict::too_big) {
        return analysis.search_result->at_most()
                   ? tr("It can be won, but has too many positions to prove its par.")
                   : tr("It has too many positions, and no win was found among them.");
    }
    if (!is_unwinnable(analysis)) {
        return "";
    }
    return analysis.cause ? unwinnable_sentence(tr, *analysis.cause)
                          : tr("No order of moves fills every ring at once.");
}

std::vector<Cell> useless_cells(const edit::LevelAnalysis& analysis) {
    return analysis.useless ? solve::cells_of(*analysis.useless) : std::vector<Cell>{};
}

struct Statistic {
    std::string caption;
    std::string value;
};

std::vector<Statistic> statistic_rows(const i18n::Translator& tr,
                                      const edit::LevelAnalysis& analysis,
                                      const std::string& unknown) {
    std::vector<Statistic> rows{{tr.in_context("level analysis", "Positions"), unknown},
                                {tr.in_context("level analysis", "Lost"), unknown}};
    if (analysis.positions) {
        rows[0].value = i18n::with_commas(*analysis.positions);
        rows[1].value = tr("{}%", 100 * analysis.dead_ends / *analysis.positions);
    }
    if (analysis.par()) {
        rows.push_back({tr.in_context("level analysis", "Useless"), unknown});
        if (analysis.useless) {
            rows.back().value =
                analysis.useless->empty()
                    ? tr.in_context("useless pieces", "none")
                    : tr.plural("{} piece, marked", "{} pieces, marked", analysis.useless->size());
        }
        rows.push_back({tr.in_context("level analysis", "Needs"), unknown});
        if (analysis.needs) {
            rows.back().value = analysis.needs->empty() ? tr("only rolls") : tr("click to pin");
        }
    }
    return rows;
}

struct PinStyle {
    Icon icon;
    Emphasis emphasis;
    i18n::Message tip;
};

constexpr PinStyle unpinned_style{Icon::none, Emphasis::plain,
                                  i18n::message("Pin: it must stay needed")};
constexpr PinStyle pinned_style{Icon::lock, Emphasis::selected, i18n::message("Unpin")};
constexpr PinStyle broken_style{Icon::cross, Emphasis::urgent,
                                i18n::message("Pinned, but no longer true")};
constexpr PinStyle unproved_style{Icon::question, Emphasis::urgent,
                                  i18n::message("Pinned, but too big to prove")};

PinStyle pinned_need_style(solve::Technique need, const solve::PinCheck& check) {
    if (check.refuted.contains(need)) {
        return broken_style;
    }
    return std::ranges::count(check.unproved, need) > 0 ? unproved_style : pinned_style;
}

/// The button for a technique that is needed or pinned, or for the pinned answer.
struct PinButton {
    std::string name;
    std::string text;
    PinStyle style;
    Handler press;
};

std::vector<PinButton> pin_buttons(const i18n::Translator& tr, const edit::LevelAnalysis& analysis,
                                   const HandlerOf<solve::Technique>& pin,
                                   const Handler& unpin_answer) {
    const solve::PinCheck check = analysis.pin_check.value_or(solve::PinCheck{});
    std::vector<PinButton> buttons;
    for (const solve::Technique technique : solve::techniques) {
        const auto is_in = [technique](const std::vector<solve::Technique>& list) {
            return std::ranges::count(list, technique) > 0;
        };
        if (is_in(analysis.pins.needs) || (analysis.needs && is_in(*analysis.needs))) {
            buttons.push_back(
                {std::string(name(technique)), tr(label(technique)),
                 is_in(analysis.pins.needs) ? pinned_need_style(technique, check) : unpinned_style,
                 with(pin, technique)});
        }
    }
    if (!analysis.pins.answer.empty()) {
        buttons.push_back({"answer", tr.in_context("pin", "answer"),
                           check.answer_fails ? broken_style : pinned_style, unpin_answer});
    }
    return buttons;
}

void add_pin_buttons(Page& page, Rect box, const std::vector<PinButton>& buttons) {
    const bool has_long_label = std::ranges::any_of(buttons, [&](const PinButton& button) {
        return page.env.text_width(button.text, 17 * page.env.scale()) > box.width / 4;
    });
    const int columns = has_long_label ? 2 : 3;
    const int rows = std::max(1, (static_cast<int>(buttons.size()) + columns - 1) / columns);
    box.height = std::min(box.height, static_cast<float>(rows) * 44 * page.env.scale());
    int slot = 0;
    for (const PinButton& button : buttons) {
        page.button({.name = "pin_" + button.name,
                     .box = grid_box(box, columns, rows, 5 * page.env.scale(), slot++),
                     .text = button.text,
                     .icon = button.style.icon,
                     .emphasis = button.style.emphasis},
                    button.press, page.env.tr(button.style.tip));
    }
}

} // namespace

std::optional<std::string> first_flaw(const i18n::Translator& tr, const Puzzle& puzzle) {
    // The messages of files::flaws() are about writing a level file, so the editor has its own.
    if (files::flaws(puzzle).empty()) {
        return std::nullopt;
    }
    if (puzzle.start.empty()) {
        return tr("Put a ball on the board.");
    }
    if (puzzle.board.rings().empty()) {
        return tr("Add a ring for a ball to reach.");
    }
    if (is_won(puzzle.board, puzzle.start)) {
        return tr("The level is already won at the start: move a ball out of its ring.");
    }
    return tr("The balls hold too many primaries: {}, and the limit is {} (orange, purple and "
              "green count two, mud three, white and black one each).",
              primary_count(puzzle.start), max_primaries);
}

std::string par_text(const i18n::Translator& tr, const solve::SearchResult& search_result) {
    const std::optional<int> most = search_result.at_most();
    if (!most) {
        return "";
    }
    return most == search_result.at_least ? tr("Par {}", *most)
                                          : tr("Par {}-{}", search_result.at_least, *most);
}

void LevelAnalysisPanel::update(const files::Level& level) {
    if (level.puzzle != analysis().puzzle || level.pins != analysis().pins) {
        previous_ = displayed();
        changed_at_ = env_.now;
    }
    analyser_.update(level.puzzle, level.pins);
}

const edit::LevelAnalysis& LevelAnalysisPanel::displayed() const {
    return working() && env_.now < changed_at_ + anti_flicker_delay ? previous_ : analysis();
}

void LevelAnalysisPanel::show(Page& page, Rect box, const HandlerOf<solve::Technique>& pin,
                              const Handler& unpin_answer) const {
    const edit::LevelAnalysis& analysis = displayed();
    const i18n::Translator& tr = env_.tr;
    const float scale = env_.scale();
    if (&analysis == &previous_) {
        page.view.wake_at(changed_at_ + anti_flicker_delay);
    }
    page.add(Panel{box, Surface::well, 18 * scale});
    Rect inside = box.inset(16 * scale);
    page.add(Label{cut_top(inside, 42 * scale, 4 * scale), verdict_text(tr, analysis), 32 * scale,
                   is_unwinnable(analysis) ? Tone::bad : Tone::accent, Align::left});
    const float row = std::min(inside.height / 7, 34 * scale);
    if (const std::string problem = problem_text(tr, analysis); !problem.empty()) {
        // A draft with flaws has no statistics, so a long message may use their space.
        const bool needs_whole_panel =
            !analysis.is_level && env_.text_width(problem, 18 * scale) > 2.5F * inside.width;
        page.add(Label{cut_top(inside, (needs_whole_panel ? 7 : 3) * row), problem, 18 * scale,
                       Tone::cream, Align::left, needs_whole_panel ? 8 : 4});
    }
    if (!analysis.search_result) {
        return;
    }
    for (const auto& [caption, value] :
         statistic_rows(tr, analysis, working() ? "…" : tr("too big to tell"))) {
        Rect line = cut_top(inside, row);
        const float width = env_.text_width(caption, 17 * scale) + 8 * scale;
        page.add(Label{cut_left(line, width), caption, 17 * scale, Tone::dim, Align::left});
        page.add(Label{line, value, 18 * scale, Tone::cream, Align::right});
    }
    add_pin_buttons(page, inside, pin_buttons(tr, analysis, pin, unpin_answer));
}

void LevelAnalysisPanel::mark_useless(Page& page, Grid grid) const {
    for (const Cell cell : useless_cells(displayed())) {
        if (analysis().puzzle.board.contains(cell)) {
            page.add(Highlight{grid.box(cell), HighlightKind::useless});
        }
    }
}

void LevelAnalysisPanel::fill_facts(EditorFacts& facts) const {
    const edit::LevelAnalysis& analysis = analyser_.analysis();
    facts.verdict = verdict_text(env_.tr, analysis);
    facts.par = analysis.par();
    const bool is_finished = analysis.is_level && !working();
    if (analysis.needs || !is_finished) {
        facts.needs = names_of(analysis.needs.value_or(std::vector<solve::Technique>{}));
    }
    if (analysis.useless || !is_finished) {
        facts.useless = useless_cells(analysis);
    }
    facts.pinned = names_of(analysis.pins.needs);
    facts.answer = names_of(analysis.pins.answer);
    facts.positions = analysis.positions;
}

} // namespace chimp::ui
