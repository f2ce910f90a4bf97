#include "dealing.hpp"

#include "layout.hpp"

namespace chimp::screens {
namespace {

class DealingScreen : public Screen {
public:
    DealingScreen(Context& context, files::Place place, DealJob::Work work, PlaceOpener open)
        : Screen(context), place_(std::move(place)), open_(open), job_(context.launch.wake),
          began_(context.now) {
        job_.start(std::move(work));
    }

    void advance() override {
        if (const auto dealt = job_.take(); dealt && *dealt) {
            place_.board = **dealt;
            context().replace(open_(context(), place_));
        }
    }

    void lay_out(Page& page) override {
        page.view.screen = "dealing";
        page.view.working = true;
        add_header(page, context(), place_.name);
        // Most deals are over before a message could be read, and it would only flicker.
        constexpr Seconds patience = 0.3;
        if (context().now < began_ + patience) {
            page.view.wake_at(began_ + patience);
            return;
        }
        const float scale = context().scale();
        Rect area = menu_area(context(), {520, 360});
        page.add(Label{cut_bottom(area, 60 * scale), "Dealing a level\u2026", 28 * scale});
        add_chimp(page, context(), {.box = fitted(area, {1, 1}), .mood = Mood::thinking});
    }

private:
    files::Place place_;
    PlaceOpener open_;
    DealJob job_;
    Seconds began_;
};

} // namespace

std::shared_ptr<Screen> make_dealing(Context& context, files::Place place, DealJob::Work work,
                                     PlaceOpener open) {
    return std::make_shared<DealingScreen>(context, std::move(place), std::move(work), open);
}

} // namespace chimp::screens
