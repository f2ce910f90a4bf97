#include "kit/paged_screen.hpp"
#include "menus/menus.hpp"
#include "menus/progress_rows.hpp"

#include "chimp/modes/pack_progress.hpp"

namespace chimp::ui {
namespace {

/// A banana, a tick and a dot differ in shape as well as in colour.
void add_mark(Page& page, Point centre, float size, const std::optional<files::Result>& win) {
    if (!win) {
        page.add(Symbol{Icon::dot, centre, size, Tone::dim});
    } else if (modes::earns_banana(*win)) {
        page.add(Symbol{Icon::banana, centre, 0.9F * size, Tone::accent});
    } else {
        page.add(Symbol{Icon::tick, centre, 0.8F * size, Tone::good});
    }
}

/// Takes the room for the marks off the left of the line.
void add_marks(Page& page, Rect& line, float step, const modes::Results& results) {
    for (const std::optional<files::Result>& win : results) {
        add_mark(page, cut_left(line, step).centre(), std::min(step, line.height), win);
    }
}

void add_trophies(Page& page, Rect room, const std::vector<Trophy>& trophies) {
    const float width = room.width / 2;
    for (Trophy trophy : trophies) {
        trophy.centre = cut_left(room, width).centre();
        trophy.radius = 0.42F * std::min(width, room.height);
        page.add(trophy);
    }
}

/// The title and the summary share the room in proportion to their widths.
void add_row_heading(Page& page, Rect box, const ProgressRow& row) {
    const float title_size = 19 * page.env.scale();
    const float summary_size = 16 * page.env.scale();
    const int lines = static_cast<int>(row.lines.size());
    if (!row.summary.empty()) {
        const float summary = page.env.text_width(row.summary, summary_size);
        const float share = summary / (summary + page.env.text_width(row.title, title_size));
        page.add(Label{cut_right(box, share * box.width, summary_size / 2), row.summary,
                       summary_size, Tone::dim, Align::right, lines});
    }
    page.add(Label{box, row.title, title_size, Tone::cream, Align::left, lines});
}

void add_row(Page& page, Rect box, const ProgressRow& row, bool has_trophies) {
    const float scale = page.env.scale();
    page.add(Panel{box, Surface::well, 14 * scale});
    Rect inside = box.inset(6 * scale);
    row.add_picture(page.view, cut_left(inside, (page.env.is_compact() ? 58.0F : 72.0F) * scale,
                                        spacing(page.env, 10)));
    cut_right(inside, 4 * scale);
    if (has_trophies) {
        add_trophies(page, cut_right(inside, 0.18F * inside.width, 8 * scale), row.trophies);
    }
    const auto lines = static_cast<float>(row.lines.size());
    add_row_heading(page, cut_top(inside, inside.height / (lines + 1)), row);
    const float height = inside.height / lines;
    for (const modes::Results& results : row.lines) {
        const std::size_t marks = results.size() + (row.side.empty() ? 0 : 1 + row.side.size());
        const float step =
            inside.width /
            static_cast<float>(has_trophies ? std::max(marks, marks_per_line) : marks);
        Rect line = cut_top(inside, height);
        add_marks(page, line, step, results);
        cut_left(line, line.width - step * static_cast<float>(row.side.size()));
        add_marks(page, line, step, row.side);
    }
}

/// A row's height follows its number of lines.
void add_column(Page& page, Rect area, std::span<const ProgressRow> rows, bool has_trophies) {
    const float gap = 6 * page.env.scale();
    std::size_t lines = 0;
    for (const ProgressRow& row : rows) {
        lines += row.lines.size();
    }
    const float per_line =
        std::min(100 * page.env.scale(), (area.height + gap) / static_cast<float>(lines));
    for (const ProgressRow& row : rows) {
        const float height = per_line * static_cast<float>(row.lines.size()) - gap;
        add_row(page, cut_top(area, height, gap), row, has_trophies);
    }
}

/// A low window divides the rows between two columns.
void add_columns(Page& page, Rect area, std::span<const ProgressRow> rows, bool has_trophies) {
    if (page.env.is_low() && rows.size() > 1) {
        const std::size_t half = (rows.size() + 1) / 2;
        const float gap = 6 * page.env.scale();
        add_column(page, cut_left(area, (area.width - gap) / 2, gap), rows.first(half),
                   has_trophies);
        rows = rows.subspan(half);
    }
    add_column(page, area, rows, has_trophies);
}

/// A roomy, wide window shows the chapters beside the other modes. Any other gives each a page.
PageGrid progress_grid(const Environment& env) {
    return {env.is_tall() || env.is_low() ? 1 : 2, 1};
}

class ProgressScreen final : public PagedScreen {
public:
    ProgressScreen(Host host, const modes::Profile& profile)
        : PagedScreen(host, progress_grid), chapters_(chapter_rows(profile)),
          modes_(mode_rows(profile)) {
        set_count(2);
    }

    void lay_out(Page& page) const override {
        page.view.screen = "progress";
        const float scale = env().scale();
        add_header(page, tr("What you have done"));
        if (pages() > 1) {
            Rect area = menu_area(env(), {env().is_low() ? 1200.0F : 640.0F, 900});
            cut_page_buttons(page, area, 12);
            add_columns(page, area, first() == 0 ? chapters_ : modes_, first() == 0);
        } else {
            Rect area = menu_area(env(), {1200, 672});
            add_column(page, cut_left(area, 0.53F * area.width, 16 * scale), chapters_, true);
            add_column(page, area, modes_, false);
        }
    }

private:
    std::vector<ProgressRow> chapters_;
    std::vector<ProgressRow> modes_;
};

} // namespace

std::unique_ptr<Screen> make_progress(Host host, const modes::Profile& profile) {
    return std::make_unique<ProgressScreen>(host, profile);
}

} // namespace chimp::ui
