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

void add_row(Page& page, Rect box, const ProgressRow& row, bool has_trophies) {
    const float scale = page.env.scale();
    page.add(Panel{box, Surface::well, 14 * scale});
    Rect inside = box.inset(6 * scale);
    row.add_picture(page.view, cut_left(inside, 72 * scale, 10 * scale));
    cut_right(inside, 4 * scale);
    if (has_trophies) {
        add_trophies(page, cut_right(inside, 0.18F * inside.width, 8 * scale), row.trophies);
    }
    const auto lines = static_cast<float>(row.lines.size());
    Rect heading = cut_top(inside, inside.height / (lines + 1));
    if (!row.summary.empty()) {
        page.add(Label{cut_right(heading, heading.width / 2, 8 * scale), row.summary, 16 * scale,
                       Tone::dim, Align::right});
    }
    page.add(Label{heading, row.title, 19 * scale, Tone::cream, Align::left});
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
void add_column(Page& page, Rect area, const std::vector<ProgressRow>& rows, bool has_trophies) {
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

/// A wide window shows the chapters beside the other modes, and a tall one gives each a page.
class ProgressScreen final : public PagedScreen {
public:
    ProgressScreen(Host host, const modes::Profile& profile)
        : PagedScreen(host, 1), chapters_(chapter_rows(profile)), modes_(mode_rows(profile)) {
        set_count(2);
    }

    void lay_out(Page& page) const override {
        page.view.screen = "progress";
        const float scale = env().scale();
        add_header(page, tr("What you have done"));
        if (env().is_tall()) {
            Rect area = menu_area(env(), {640, 900});
            add_page_buttons(page, cut_bottom(area, 52 * scale, 12 * scale).centre());
            add_column(page, area, first() == 0 ? chapters_ : modes_, first() == 0);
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
