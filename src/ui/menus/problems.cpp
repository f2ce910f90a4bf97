#include "kit/file_watch.hpp"
#include "kit/paged_screen.hpp"
#include "menus/menus.hpp"

#include "chimp/files/text.hpp"

namespace chimp::ui {
namespace {

PageGrid problem_grid(const Environment& env) {
    return {1, env.is_low() ? 2 : 4};
}

std::string repair_advice(const i18n::Translator& tr, const std::filesystem::path& level) {
    if (level.empty()) {
        return tr("Copy all of it, and paste it again.");
    }
    const bool is_in_pack_file = files::stamp(level.parent_path()).has_value();
    return is_in_pack_file ? tr("Mend it in the pack’s file. The other levels still play.")
                           : tr("It opens as soon as its file is mended and saved.");
}

class ProblemsScreen final : public PagedScreen {
public:
    ProblemsScreen(Host host, const files::Bookmark& bookmark, std::vector<files::Problem> problems,
                   std::function<ScreenName()> reopen)
        : PagedScreen(host, problem_grid), title_(modes::title_of(tr, bookmark)),
          problems_(std::move(problems)), reopen_(std::move(reopen)), watch_(bookmark.path),
          advice_(repair_advice(tr, watch_.path())) {
        set_count(problems_.size());
        // The first check of a file always reports a change, so its answer is thrown away here.
        watch_.changed(env().now);
    }

    void advance() override {
        if (watch_.changed(env().now)) {
            requests().replace(reopen_());
        }
    }

    void lay_out(Page& page) const override {
        page.view.screen = "problems";
        const float scale = env().scale();
        add_header(page, title_);
        Rect area = menu_area(env(), {860, 680});
        add_advice(page, cut_top(area, (env().is_low() ? 84.0F : 130.0F) * scale, 6 * scale));
        cut_page_buttons(page, area, 12);
        for (std::size_t i = first(); i < end(); ++i) {
            add_problem(page, item_box(area, spacing(env(), 14), i), problems_[i]);
        }
        page.view.wake_at(watch_.next_look());
    }

private:
    void add_advice(Page& page, Rect row) const {
        const float scale = env().scale();
        add_chimp(
            page,
            {.box = fitted(cut_left(row, std::min(row.height, row.width / 4), 12 * scale), {1, 1}),
             .mood = Mood::worried,
             .gaze = {0.5F, 0.6F}});
        row = centred(row.centre(),
                      {row.width, text_room(env(), env().is_tall() ? 110 : 76, row.height)});
        page.add(Label{cut_top(row, 0.53F * row.height), tr("This level cannot be played yet"),
                       27 * scale, Tone::cream, Align::left, 2});
        page.add(Label{row, advice_, 19 * scale, Tone::dim, Align::left, 2});
    }

    void add_problem(Page& page, Rect card, const files::Problem& problem) const {
        const float scale = env().scale();
        page.add(Panel{card, Surface::card, 16 * scale});
        Rect inside = card.inset(10 * scale);
        cut_left(inside, 8 * scale);
        if (problem.line > 0) {
            const std::string where = tr("Line {}\ncolumn {}", problem.line, problem.column);
            page.add(
                Label{cut_left(inside, (env().is_narrow() ? 90.0F : 124.0F) * scale, 8 * scale),
                      where, 18 * scale, Tone::bad_ink, Align::left, 2});
        }
        page.add(Label{inside, files::printable(problem.message), 19 * scale, Tone::ink,
                       Align::left, env().is_narrow() ? 5 : 3});
    }

    std::string title_;
    std::vector<files::Problem> problems_;
    std::function<ScreenName()> reopen_;
    FileWatch watch_;
    std::string advice_;
};

} // namespace

std::unique_ptr<Screen> make_problems(Host host, const files::Bookmark& bookmark,
                                      const std::vector<files::Problem>& problems,
                                      const std::function<ScreenName()>& reopen) {
    return std::make_unique<ProblemsScreen>(host, bookmark, problems, reopen);
}

std::unique_ptr<Screen> make_problems(Host host, const modes::BrokenRound& broken) {
    return make_problems(host, broken.round.bookmark, broken.problems,
                         [round = broken.round] { return with_file(round); });
}

} // namespace chimp::ui
