#include "editor/level_analysis_panel.hpp"

#include "board/cause_words.hpp"
#include "kit/parts.hpp"

#include "chimp/i18n/translator.hpp"
#include "chimp/rules/notation.hpp"

namespace chimp::ui {
namespace {

constexpr Seconds anti_flicker_delay = 0.15;
constexpr Seconds longest_thinking = 60;

bool is_unwinnable(const edit::LevelAnalysis& analysis) {
    return analysis.search_result && analysis.search_result->verdict == solve::Verdict::unwinnable;
}

std::string verdict_text(const i18n::Translator& tr, const edit::LevelAnalysis& analysis,
                         bool keeps_thinking) {
    if (!analysis.search_result) {
        return analysis.is_level ? tr("Solving…") : tr("Keep drawing");
    }
    if (analysis.search_result->at_most()) {
        return par_text(tr, *analysis.search_result);
    }
    if (is_unwinnable(analysis)) {
        return tr("Cannot be won");
    }
    return keeps_thinking ? tr("Solving…") : tr("Too big to solve");
}

/// Says why the draft is not a level yet, or why it has no par. Otherwise it is empty.
std::string problem_text(const i18n::Translator& tr, const edit::LevelAnalysis& analysis,
                         bool keeps_thinking) {
    if (!analysis.is_level) {
        return first_flaw(tr, analysis.puzzle).value();
    }
    if (analysis.search_result && analysis.search_result->verdict == solve::Verdict::too_big) {
        if (keeps_thinking) {
            return analysis.search_result->at_most()
                       ? tr("It can be won. Still thinking about its par…")
                       : tr("No win has been found yet. Still thinking…");
        }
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
        rows[0].value = tr.number(*analysis.positions);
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
    }
    return rows;
}

/// Cuts a line of this height off the top of the area for each statistic.
void add_statistics(Page& page, Rect& area, float height, const std::vector<Statistic>& rows) {
    const float scale = page.env.scale();
    for (const auto& [caption, value] : rows) {
        const float width =
            text_room(page.env, page.env.text_width(caption, 17) + 8, area.width / 3);
        const bool wraps =
            page.env.is_compact() && page.env.text_width(value, 16 * scale) > area.width - width;
        Rect line = cut_top(area, (wraps ? 1.4F : 1) * height);
        page.add(Label{cut_left(line, width), caption, 17 * scale, Tone::dim, Align::left});
        page.add(Label{line, value, 18 * scale, Tone::cream, Align::right, wraps ? 2 : 1});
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
        thinks_until_.reset();
    }
    if (env_.is_hidden) {
        thinks_until_.reset();
    } else if (!thinks_until_) {
        thinks_until_ = env_.now + longest_thinking;
    }
    analyser_.update(level.puzzle, level.pins, thinks_until_ && env_.now < *thinks_until_);
}

void LevelAnalysisPanel::pause() {
    analyser_.pause();
    thinks_until_.reset();
}

const edit::LevelAnalysis& LevelAnalysisPanel::displayed() const {
    return working() && env_.now < changed_at_ + anti_flicker_delay ? previous_ : analysis();
}

void LevelAnalysisPanel::show_verdict(Page& page, Rect box, float size, Align align) const {
    const edit::LevelAnalysis& analysis = displayed();
    if (&analysis == &previous_) {
        page.view.wake_at(changed_at_ + anti_flicker_delay);
    }
    const bool keeps_thinking = analyser_.keeps_thinking();
    if (keeps_thinking && thinks_until_) {
        page.view.wake_at(*thinks_until_);
    }
    page.add(Label{box, verdict_text(env_.tr, analysis, keeps_thinking), size,
                   is_unwinnable(analysis) ? Tone::bad : Tone::accent, align});
}

/// Cuts the problem's text off the top of the area, and then the statistics, unless they would
/// leave less than `rows_to_spare`.
void LevelAnalysisPanel::show_findings(Page& page, Rect& area, float rows_to_spare) const {
    const edit::LevelAnalysis& analysis = displayed();
    const i18n::Translator& tr = env_.tr;
    const float scale = env_.scale();
    const float row = 27 * scale;
    if (const std::string problem = problem_text(tr, analysis, analyser_.keeps_thinking());
        !problem.empty()) {
        const int rows = env_.text_width(problem, 18 * scale) > 2.5F * area.width
                             ? (env_.is_compact() ? 5 : 4)
                             : 3;
        page.add(Label{cut_top(area, static_cast<float>(rows) * row), problem, 18 * scale,
                       Tone::cream, Align::left, env_.is_compact() ? 2 * rows : rows + 2});
    }
    const std::vector<Statistic> rows =
        statistic_rows(tr, analysis, working() ? "…" : tr("too big to tell"));
    if (analysis.search_result &&
        area.height >= (static_cast<float>(rows.size()) + rows_to_spare) * row) {
        add_statistics(page, area, row, rows);
    }
}

void LevelAnalysisPanel::show(Page& page, Rect box, const PinHandlers& handlers) const {
    const float scale = env_.scale();
    if (env_.is_compact()) {
        Rect card = cut_left(box, 0.52F * box.width, 6 * scale);
        add_pins_heading(page, card, handlers.open_picker);
        page.add(Panel{card, Surface::well, 18 * scale});
        Rect inside = card.inset(10 * scale);
        show_findings(page, inside, 0.4F);
        add_pin_buttons(page, box, displayed(), handlers);
        return;
    }
    page.add(Panel{box, Surface::well, 18 * scale});
    Rect inside = box.inset(14 * scale);
    const float size = std::min(32 * scale, inside.width / 8.5F);
    show_verdict(page, cut_top(inside, 40 * scale), size, Align::left);
    // In a small window the statistics give way to a problem's text, so that the pins stay in view.
    show_findings(page, inside, 2.5F);
    cut_top(inside, 4 * scale);
    add_pins_heading(page, inside, handlers.open_picker);
    add_pin_buttons(page, inside, displayed(), handlers);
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
    facts.verdict = verdict_text(env_.tr, analysis, analyser_.keeps_thinking());
    facts.par = analysis.par();
    const bool is_finished = analysis.is_level && !working();
    if (analysis.needs || !is_finished) {
        facts.needs = names_of(analysis.needs.value_or(std::vector<solve::Technique>{}));
    }
    if (analysis.ideas || !is_finished) {
        facts.ideas = names_of(analysis.ideas.value_or(std::vector<solve::Idea>{}));
    }
    if (analysis.useless || !is_finished) {
        facts.useless = useless_cells(analysis);
    }
    facts.pinned = names_of(analysis.pins.needs);
    facts.answer = names_of(analysis.pins.answer);
    facts.positions = analysis.positions;
}

} // namespace chimp::ui
