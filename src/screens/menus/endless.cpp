#include "dealt.hpp"
#include "layout.hpp"
#include "menus.hpp"
#include "places.hpp"

namespace chimp::screens {
namespace {

std::string par_range(deal::Band band) {
    const std::string least = "Par " + std::to_string(band.least);
    return least +
           (band.most == deal::Band::endless ? " or more" : " to " + std::to_string(band.most));
}

class EndlessScreen : public Screen {
public:
    using Screen::Screen;

    void shown() override {
        choices_.clear();
        const play::Progress& progress = context().progress;
        for (const deal::Difficulty difficulty : deal::difficulties) {
            Choice choice{difficulty, unfinished_endless_level(context(), difficulty)};
            for (const auto& [number, board] :
                 progress.dealt(files::Mode::endless, name(difficulty))) {
                choice.solved += progress.result(board) ? 1 : 0;
            }
            choices_.push_back(choice);
        }
    }

    void lay_out(Page& page) override {
        page.view.screen = "endless";
        add_header(page, context(), "Endless");
        const float scale = context().scale();
        const bool tall = context().is_tall();
        Rect area = menu_area(context(), tall ? Size{600, 900} : Size{1120, 500});
        page.add(Label{cut_top(area, 40 * scale, 20 * scale),
                       "Every level is dealt fresh for you, with its par proved.", 22 * scale,
                       Tone::dim});
        const int columns = tall ? 2 : 4;
        int slot = 0;
        for (const Choice& choice : choices_) {
            add_choice(page, grid_box(area, columns, 4 / columns, 18 * scale, slot++), choice);
        }
        const auto& place = context().progress.place();
        page.prefer(place && !place->difficulty.empty() ? place->difficulty : "easy");
    }

private:
    struct Choice {
        deal::Difficulty difficulty;
        std::optional<files::Place> unfinished;
        int solved = 0;
    };

    /// One ball more for each step of difficulty.
    static void add_heap(Page& page, Rect box, deal::Difficulty difficulty) {
        constexpr std::array paints{Colour::green, Colour::yellow, Colour::orange, Colour::red};
        static const std::array<std::vector<Point>, paints.size()> heaps{
            {{{0, 0}},
             {{-1, 0}, {1, 0}},
             {{0, -0.87F}, {-1, 0.87F}, {1, 0.87F}},
             {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}}};
        const auto step = static_cast<std::size_t>(difficulty);
        const float radius = std::min(box.width, box.height) / 4.8F;
        for (const Point offset : heaps.at(step)) {
            page.add(SoftBall{box.centre() + offset * (radius * 1.04F), radius, paints.at(step)});
        }
    }

    void add_choice(Page& page, Rect card, const Choice& choice) {
        Context& game = context();
        const float scale = game.scale();
        const std::string id(name(choice.difficulty));
        page.add(Panel{card, Surface::well, 22 * scale});
        Rect inside = card.inset(16 * scale);
        Rect row = cut_bottom(inside, 52 * scale, 14 * scale);
        page.add(Label{cut_bottom(inside, 28 * scale), std::to_string(choice.solved) + " solved",
                       18 * scale, Tone::dim});
        page.add(
            Label{cut_bottom(inside, 28 * scale), par_range(band(choice.difficulty)), 20 * scale});
        page.add(Label{cut_bottom(inside, 48 * scale), caption(choice.difficulty), 32 * scale});
        add_heap(page, inside, choice.difficulty);

        const auto deal_anew = [&game, difficulty = choice.difficulty] {
            game.open(make_new_endless_level(game, difficulty));
        };
        if (!choice.unfinished) {
            page.button({.name = id, .box = row, .text = "Deal", .icon = Icon::dice}, deal_anew);
            return;
        }
        const Rect anew = cut_right(row, row.width * 0.37F, 8 * scale);
        page.button(
            {.name = id, .box = row, .text = "Resume", .emphasis = Emphasis::primary},
            [&game, place = *choice.unfinished] { game.open(make_stored_level(game, place)); });
        page.button({.name = "new_" + id, .box = anew, .text = "New"}, deal_anew);
    }

    std::vector<Choice> choices_;
};

} // namespace

std::shared_ptr<Screen> make_endless(Context& context) {
    return std::make_shared<EndlessScreen>(context);
}

} // namespace chimp::screens
