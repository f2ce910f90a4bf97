#include "kit/parts.hpp"
#include "menus/badge.hpp"
#include "menus/menus.hpp"

#include "chimp/deal/deal.hpp"
#include "chimp/modes/endless.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

std::string par_range(const i18n::Translator& tr, deal::ParRange band) {
    return band.most == deal::ParRange::unbounded ? tr("Par {} or more", band.least)
                                                  : tr("Par {} to {}", band.least, band.most);
}

class EndlessScreen final : public Screen {
public:
    EndlessScreen(Host host, const modes::Profile& profile, files::Progress& progress)
        : Screen(host), profile_(profile), progress_(progress) {}

    void shown() override {
        cards_.clear();
        for (const deal::Difficulty difficulty : deal::difficulties) {
            cards_.push_back({difficulty, modes::unfinished_endless_round(profile_, difficulty),
                              modes::endless_wins(profile_, difficulty)});
        }
    }

    bool is_calmed() const override { return false; }

    void lay_out(Page& page) const override {
        page.view.screen = "endless";
        add_header(page, tr("Endless"));
        const float scale = env().scale();
        const bool tall = env().is_tall();
        Rect area = menu_area(env(), tall ? Size{600, 980} : Size{1120, 580});
        page.add(Label{
            .box = cut_top(area, (env().is_low() ? 32.0F : 44.0F) * scale, spacing(env(), 16)),
            .text = tr("Every level is dealt fresh for you, with its par proved."),
            .size = (env().is_compact() ? 18.0F : 22.0F) * scale,
            .lines = 2,
            .on_plate = true});
        const Rect choices = cut_bottom(area, button_height(env(), 56), spacing(env(), 22));
        const int columns = tall ? 2 : 4;
        int slot = 0;
        for (const DifficultyCard& card : cards_) {
            add_card(page, grid_box(area, columns, 4 / columns, spacing(env(), 18), slot++), card);
        }
        add_colour_choices(page, choices);
        const auto& last = profile_.progress.bookmark();
        page.prefer(last && !last->difficulty.empty() ? last->difficulty : "easy");
    }

private:
    struct DifficultyCard {
        deal::Difficulty difficulty;
        std::optional<modes::Destination> unfinished;
        int solved = 0;
    };

    /// Draws one more ball for each step of difficulty. If the player has chosen white, or white
    /// and black, those are mixed into the balls in turn.
    void add_ball_pile(Page& page, Rect box, deal::Difficulty difficulty) const {
        constexpr std::array paints{Colour::green, Colour::yellow, Colour::orange, Colour::red};
        static const std::array<std::vector<Point>, paints.size()> piles{
            {{{0, 0}},
             {{-1, 0}, {1, 0}},
             {{0, -0.87F}, {-1, 0.87F}, {1, 0.87F}},
             {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}}};
        const auto step = static_cast<std::size_t>(difficulty);
        const float radius = std::min(box.width, box.height) / 4.8F;
        const auto neutral_count =
            static_cast<std::size_t>(modes::endless_primaries(profile_) - deal::min_primaries);
        std::size_t turn = step;
        for (const Point offset : piles.at(step)) {
            const Colour neutral =
                neutral_count == 0 ? Colour::none : neutrals[turn++ % neutral_count];
            page.add(SoftBall{box.centre() + offset * (radius * 1.04F), radius,
                              mix(paints.at(step), neutral)});
        }
    }

    void add_card(Page& page, Rect box, const DifficultyCard& card) const {
        const float scale = env().scale();
        const std::string id(name(card.difficulty));
        page.add(Panel{box, Surface::well, 22 * scale});
        Rect inside = box.inset(spacing(env(), 16));
        Rect row = cut_bottom(inside, button_side * scale, spacing(env(), 14));
        const float line = text_room(env(), env().is_low() ? 23 : 28, inside.height / 7);
        page.add(Label{cut_bottom(inside, line), tr.plural("{} solved", "{} solved", card.solved),
                       18 * scale, Tone::dim});
        page.add(Label{cut_bottom(inside, line), par_range(tr, deal::par_range(card.difficulty)),
                       20 * scale});
        page.add(Label{cut_bottom(inside, 1.7F * line), tr(label(card.difficulty)), 32 * scale});
        add_ball_pile(page, inside, card.difficulty);

        const Handler deal_new_level = calling(&EndlessScreen::deal_new_level, card.difficulty);
        if (!card.unfinished) {
            page.button({id, row, tr.in_context("verb", "Deal"), Icon::dice}, deal_new_level);
            return;
        }
        const Rect new_box = cut_right(row, row.width * 0.37F, 8 * scale);
        page.button({.name = id, .box = row, .text = tr("Resume"), .emphasis = Emphasis::primary},
                    opening(*card.unfinished));
        page.button({"new_" + id, new_box, tr.in_context("level", "New")}, deal_new_level);
    }

    void add_colour_choices(Page& page, Rect row) const {
        const std::array captions{tr("Three colours"), tr("With white"), tr("White and black")};
        row = centred(row.centre(), {std::min(row.width, 720 * env().text_scale()), row.height});
        for (int slot = 0; slot < std::ssize(captions); ++slot) {
            const int count = deal::min_primaries + slot;
            const bool chosen = count == modes::endless_primaries(profile_);
            page.button({.name = fmt::format("primaries_{}", count),
                         .box = grid_box(row, captions.size(), 1, spacing(env(), 10), slot),
                         .text = captions.at(static_cast<std::size_t>(slot)),
                         .emphasis = chosen ? Emphasis::selected : Emphasis::plain},
                        calling(&EndlessScreen::choose_primaries, count));
        }
    }

    void choose_primaries(int count) { progress_.set(&files::Settings::endless_primaries, count); }

    void deal_new_level(deal::Difficulty difficulty) {
        requests().open(modes::new_endless_round(profile_, difficulty));
    }

    const modes::Profile& profile_;
    files::Progress& progress_;
    std::vector<DifficultyCard> cards_;
};

} // namespace

std::unique_ptr<Screen> make_endless(Host host, const modes::Profile& profile,
                                     files::Progress& progress) {
    return std::make_unique<EndlessScreen>(host, profile, progress);
}

} // namespace chimp::ui
