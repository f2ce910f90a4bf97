#include "editor/pack_list.hpp"

#include "editor/editor_labels.hpp"
#include "editor/level_analysis_panel.hpp"
#include "kit/layout.hpp"

#include "chimp/edit/pack_changes.hpp"
#include "chimp/files/text.hpp"

namespace chimp::ui {
namespace {

std::string needs_text(const i18n::Translator& tr, const edit::LevelSummary& summary) {
    if (!summary.needs) {
        return tr("too big to tell");
    }
    std::vector<std::string> labels;
    for (const solve::Technique technique : *summary.needs) {
        labels.push_back(tr(label(technique)));
    }
    return labels.empty() ? tr("only rolls") : tr.list(labels);
}

/// Says what is wrong with the level, or returns an empty text if nothing is.
std::string level_problem_text(const i18n::Translator& tr, const files::PackEntry& entry,
                               const edit::LevelSummary* summary) {
    if (!entry.reading.level) {
        return entry.reading.draft ? first_flaw(tr, entry.reading.draft->puzzle).value()
                                   : files::printable(entry.reading.errors.at(0).message);
    }
    if (summary != nullptr && summary->search_result.verdict == solve::Verdict::unwinnable) {
        return tr("it cannot be won");
    }
    return summary != nullptr && summary->breaks_pin ? tr("a pin is broken") : "";
}

} // namespace

void add_level_row(Page& page, Rect row, const files::Pack& pack, std::size_t index,
                   const files::LevelPlace& place, const edit::LevelSummary* summary,
                   bool is_chosen) {
    const i18n::Translator& tr = page.env.tr;
    const float scale = page.env.scale();
    const files::PackEntry& entry = pack.entries[index];
    const Tone strong = is_chosen ? Tone::ink : Tone::cream;
    const Tone faint = is_chosen ? Tone::faint_ink : Tone::dim;
    // A compact window keeps as much of the row as it can for the words.
    const float squeeze = page.env.is_compact() ? 0.7F : 1;
    Rect inside = row.inset(8 * scale * squeeze);
    cut_left(inside, place.is_on_side_trail ? 36 * scale * squeeze * squeeze : 0);
    page.add(Label{cut_left(inside, 44 * scale * squeeze), place.number, 20 * scale, faint});
    const Rect picture = cut_left(
        inside, page.env.is_compact() ? 52 * scale : inside.height * 1.35F, spacing(page.env, 12));
    if (entry.reading.draft) {
        page.add(Thumbnail{entry.reading.draft->puzzle, picture});
    }
    page.add(Label{cut_right(inside, 96 * scale * squeeze),
                   summary != nullptr ? par_text(tr, summary->search_result) : "", 21 * scale,
                   strong});
    const Rect below = cut_bottom(inside, inside.height * 0.45F);
    if (const std::string problem = level_problem_text(tr, entry, summary); !problem.empty()) {
        page.add(
            Label{below, problem, 17 * scale, is_chosen ? Tone::bad_ink : Tone::bad, Align::left});
    } else if (summary != nullptr) {
        page.add(Label{below, needs_text(tr, *summary), 17 * scale, faint, Align::left});
    }
    if (const std::string& chapter = pack.chapters[entry.chapter].name; !chapter.empty()) {
        const Tone tone = edit::begins_chapter(pack, index) && !is_chosen ? Tone::accent : faint;
        page.add(Label{cut_right(inside, inside.width * 0.35F), chapter, 17 * scale, tone,
                       Align::right});
    }
    page.add(Label{inside, entry.title(), 22 * scale, strong, Align::left});
}

void add_difficulty_curve(Page& page, Rect box, const files::Pack& pack,
                          const edit::PackAnalyser& analyser, std::size_t chosen) {
    constexpr std::size_t max_points = 100;
    const i18n::Translator& tr = page.env.tr;
    const float scale = page.env.scale();
    const std::size_t levels_per_point = pack.entries.size() / max_points + 1;
    std::vector<std::pair<std::size_t, int>> pars;
    int highest = 1;
    for (std::size_t i = 0; i < pack.entries.size(); ++i) {
        const edit::LevelSummary* summary = analyser.summary(i);
        if (summary != nullptr && summary->search_result.at_most() &&
            (i % levels_per_point == 0 || i == chosen)) {
            pars.emplace_back(i, summary->search_result.at_least);
            highest = std::max(highest, summary->search_result.at_least);
        }
    }
    page.add(Panel{box, Surface::well, 16 * scale});
    Rect plot = box.inset(spacing(page.env, 14));
    const std::string caption = pars.empty() ? tr("Par") : tr("Par, up to {}", highest);
    const float width = std::max(76 * scale, 0.7F * page.env.text_width(caption, 17 * scale));
    page.add(
        Label{cut_left(plot, width, 12 * scale), caption, 17 * scale, Tone::dim, Align::left, 2});
    std::optional<Point> last;
    for (const auto& [index, par] : pars) {
        const Point at{plot.x + plot.width * (static_cast<float>(index) + 0.5F) /
                                    static_cast<float>(pack.entries.size()),
                       plot.bottom() -
                           plot.height * static_cast<float>(par) / static_cast<float>(highest)};
        if (last) {
            page.add(Rail{*last, at, 30 * scale, Colour::white});
        }
        page.add(Particle{at, (index == chosen ? 8 : 4) * scale,
                          index == chosen ? Colour::yellow : Colour::white});
        last = at;
    }
}

} // namespace chimp::ui
