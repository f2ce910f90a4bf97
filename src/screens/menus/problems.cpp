#include "file_watch.hpp"
#include "layout.hpp"
#include "menus.hpp"

#include "chimp/files/text.hpp"

namespace chimp::screens {
namespace {

constexpr int problems_a_page = 4;

class ProblemsScreen : public Screen {
public:
    ProblemsScreen(Context& context, files::Place place, std::vector<files::Problem> problems,
                   Reopen reopen)
        : Screen(context), place_(std::move(place)), problems_(std::move(problems)),
          reopen_(std::move(reopen)), watch_(place_.path) {
        pager_.set_count(problems_.size());
        watch_.changed(context.now); // The problems are those of the file as it is now.
    }

    void advance() override {
        if (watch_.changed(context().now)) {
            context().replace(reopen_(context()));
        }
    }

    void scrolled(int notches) override { pager_.turn(notches > 0 ? 1 : -1); }
    bool key(const KeyPress& press) override { return pager_.key(press); }

    void lay_out(Page& page) override {
        page.view.screen = "problems";
        const float scale = context().scale();
        add_header(page, context(), place_.name);
        Rect area = menu_area(context(), {860, 680});
        add_apology(page, cut_top(area, 130 * scale, 6 * scale));
        pager_.lay_out(page, cut_bottom(area, 52 * scale, 12 * scale).centre(), scale);
        for (std::size_t i = pager_.first(); i < pager_.end(); ++i) {
            const int slot = static_cast<int>(i - pager_.first());
            add_problem(page, grid_box(area, 1, problems_a_page, 14 * scale, slot), problems_[i]);
        }
        page.view.wake_at(watch_.next_look());
    }

private:
    void add_apology(Page& page, Rect row) const {
        const float scale = context().scale();
        add_chimp(page, context(),
                  {.box = cut_left(row, row.height, 12 * scale),
                   .mood = Mood::worried,
                   .gaze = {0.5F, 0.6F}});
        row = centred(row.centre(), {row.width, 76 * scale});
        page.add(Label{cut_top(row, 40 * scale), "This level cannot be played yet", 27 * scale,
                       Tone::cream, Align::left});
        page.add(Label{row,
                       place_.path.empty() ? "Copy all of it, and paste it again."
                                           : "It opens as soon as its file is mended and saved.",
                       19 * scale, Tone::dim, Align::left});
    }

    void add_problem(Page& page, Rect card, const files::Problem& problem) const {
        const float scale = context().scale();
        page.add(Panel{card, Surface::card, 16 * scale});
        Rect inside = card.inset(10 * scale);
        cut_left(inside, 8 * scale);
        if (problem.line > 0) {
            const std::string where = "Line " + std::to_string(problem.line) + "\ncolumn " +
                                      std::to_string(problem.column);
            page.add(Label{cut_left(inside, 104 * scale, 8 * scale), where, 18 * scale,
                           Tone::bad_ink, Align::left, 2});
        }
        page.add(Label{inside, files::printable(problem.message), 19 * scale, Tone::ink,
                       Align::left, 3});
    }

    files::Place place_;
    std::vector<files::Problem> problems_;
    Reopen reopen_;
    FileWatch watch_;
    Pager pager_{problems_a_page};
};

} // namespace

std::shared_ptr<Screen> make_problems(Context& context, files::Place place,
                                      std::vector<files::Problem> problems, Reopen reopen) {
    return std::make_shared<ProblemsScreen>(context, std::move(place), std::move(problems),
                                            std::move(reopen));
}

} // namespace chimp::screens
