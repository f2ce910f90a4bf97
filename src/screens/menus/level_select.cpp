#include "editor/editor.hpp"
#include "layout.hpp"
#include "menus.hpp"
#include "shelf.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"

namespace chimp::screens {
namespace {

constexpr int cards_long_way = 5;
constexpr int cards_short_way = 3;
constexpr std::size_t cards_a_page = std::size_t{cards_long_way} * cards_short_way;

std::string card_name(std::size_t index) {
    return "level_" + std::to_string(index + 1);
}

Award standing_of(const ShelfLevel& level) {
    if (level.is_broken()) {
        return {Icon::cross, Tone::bad, files::counted(level.reading.errors.size(), "error")};
    }
    if (level.result) {
        return award_for(*level.result);
    }
    if (!level.open) {
        return {Icon::lock, Tone::dim, "Locked"};
    }
    return {Icon::play, Tone::cream, level.begun ? "In progress" : "Unsolved"};
}

class LevelSelect : public Screen {
public:
    LevelSelect(Context& context, std::filesystem::path folder, Pick pick = {})
        : Screen(context), folder_(std::move(folder)), pick_(std::move(pick)) {}

    void shown() override {
        shelf_ = read_shelf(context(), folder_);
        pager_.set_count(shelf_.levels.size());
        const auto& place = context().progress.place();
        const bool moved_on = place != last_place_ || focus().empty();
        last_place_ = place;
        if (moved_on && !shelf_.levels.empty()) {
            const auto played = place ? shelf_.find(*place) : std::nullopt;
            focus_card(played.value_or(shelf_.next_to_play().value_or(0)));
        }
    }

    void scrolled(int notches) override { pager_.turn(notches > 0 ? 1 : -1); }
    bool key(const KeyPress& press) override { return pager_.key(press); }

    /// Left and right run on over the edge of a page.
    bool act(Command command) override {
        const std::optional<Direction> way = direction_of(command.action);
        const auto card = focused_card();
        if (!way || !is_horizontal(*way) || !card) {
            return false;
        }
        const std::size_t last_column = static_cast<std::size_t>(columns()) - 1;
        const std::size_t slot = *card - pager_.first();
        const std::size_t column = slot % (last_column + 1);
        if (column != (*way == Direction::left ? 0 : last_column) || !pager_.turn(dx(*way))) {
            return false;
        }
        focus_card(
            std::min(pager_.first() + slot - column + (last_column - column), pager_.end() - 1));
        return true;
    }

    void lay_out(Page& page) override {
        page.view.screen = "levels";
        const float scale = context().scale();
        const bool tall = context().is_tall();
        add_header(page, context(),
                   files::shortened(pick_ ? "Open a level" : shelf_.title, tall ? 16 : 30));
        Rect area = menu_area(context(), tall ? Size{760, 1200} : Size{1224, 700});
        const Rect foot = cut_bottom(area, 52 * scale, 16 * scale);
        for (std::size_t i = pager_.first(); i < pager_.end(); ++i) {
            const int slot = static_cast<int>(i - pager_.first());
            const int rows = static_cast<int>(cards_a_page) / columns();
            add_card(page, grid_box(area, columns(), rows, 14 * scale, slot), i);
        }
        if (shelf_.levels.empty()) {
            add_emptiness(page, area);
        } else {
            add_tally(page);
        }
        pager_.lay_out(page, foot.centre(), scale);
        if (is_my_levels() && !pick_) {
            add_own_buttons(page, foot);
        }
        page.prefer(card_name(pager_.first()));
    }

private:
    bool is_my_levels() const { return folder_ == context().progress.my_levels(); }
    int columns() const { return context().is_tall() ? cards_short_way : cards_long_way; }

    void focus_card(std::size_t index) {
        pager_.show(index);
        set_focus(card_name(index));
    }

    std::optional<std::size_t> focused_card() const {
        for (std::size_t i = pager_.first(); i < pager_.end(); ++i) {
            if (focus() == card_name(i)) {
                return i;
            }
        }
        return std::nullopt;
    }

    void choose(std::size_t index) {
        if (pick_) {
            pick_(context(), files::to_path(shelf_.levels[index].place.path));
            return;
        }
        if (!shelf_.levels[index].open) {
            context().notices.remark("Every level you solve opens another.");
            return;
        }
        // The file may have been saved since the list was made.
        const files::Place chosen = shelf_.levels[index].place;
        shelf_ = read_shelf(context(), folder_);
        pager_.set_count(shelf_.levels.size());
        if (const auto found = shelf_.find(chosen)) {
            context().open(make_shelf_level(context(), shelf_, *found));
        }
    }

    void add_card(Page& page, Rect card, std::size_t index) {
        const ShelfLevel& level = shelf_.levels[index];
        const float scale = context().scale();
        if (!level.open) {
            page.add(Panel{card, Surface::well, 16 * scale});
        }
        page.button({.name = card_name(index),
                     .box = card,
                     .emphasis = level.open ? Emphasis::plain : Emphasis::bare},
                    [this, index] { choose(index); });
        Rect inside = card.inset(12 * scale);
        const Award standing = standing_of(level);
        add_badge(page, cut_bottom(inside, 21 * scale), standing.icon, standing.tone, standing.text,
                  16 * scale);
        page.add(Label{.box = cut_bottom(inside, 26 * scale, 4 * scale),
                       .text = level.place.name,
                       .size = 19 * scale,
                       .tone = level.open ? Tone::cream : Tone::dim,
                       .align = Align::left,
                       .lead = std::to_string(index + 1)});
        if (const auto& drawn = level.reading.draft ? level.reading.draft : level.reading.level) {
            page.add(Thumbnail{drawn->puzzle, inside, !level.open || level.is_broken()});
        } else {
            page.add(Symbol{Icon::question, inside.centre(), inside.height * 0.6F, Tone::dim});
        }
    }

    void add_tally(Page& page) const {
        const float scale = context().scale();
        Rect row{0, 28 * scale, context().size.width - 20 * scale, 52 * scale};
        add_badge(page, cut_right(row, 80 * scale), Icon::star, Tone::accent,
                  std::to_string(shelf_.stars()), 22 * scale);
        add_badge(page, cut_right(row, 132 * scale), Icon::tick, Tone::cream,
                  std::to_string(shelf_.solved()) + " / " + std::to_string(shelf_.levels.size()),
                  22 * scale);
    }

    void add_emptiness(Page& page, Rect area) const {
        const float scale = context().scale();
        std::string why = "A pack is a folder of .json level files, and this one has none.";
        if (!shelf_.error.empty()) {
            why = "The folder of levels: " + shelf_.error + ".";
        } else if (is_my_levels()) {
            why = "Levels that you save in the editor are kept here.";
        }
        Rect middle = centred(area.centre(), {520 * scale, 420 * scale});
        const Rect bubble = cut_top(middle, 120 * scale, 24 * scale);
        page.add(
            Bubble{bubble, "No levels here yet", why, {middle.centre().x, middle.y}, 19 * scale});
        add_chimp(page, context(), {.box = fitted(middle, {1, 1}), .mood = Mood::thinking});
    }

    void add_own_buttons(Page& page, Rect foot) {
        const float width = 180 * context().scale();
        page.button({.name = "editor",
                     .box = cut_left(foot, width),
                     .text = "Editor",
                     .icon = Icon::pencil},
                    [this] { context().open(make_editor(context())); });
        page.button({.name = "paste",
                     .box = cut_right(foot, width),
                     .text = "Paste code",
                     .icon = Icon::paste},
                    [this] { context().effects.emplace_back(AskClipboard{}); });
    }

    std::filesystem::path folder_;
    Pick pick_;
    Shelf shelf_;
    Pager pager_{cards_a_page};
    std::optional<files::Place> last_place_;
};

} // namespace

std::shared_ptr<Screen> make_level_select(Context& context, std::filesystem::path folder) {
    return std::make_shared<LevelSelect>(context, std::move(folder));
}

std::shared_ptr<Screen> make_level_picker(Context& context, Pick pick) {
    return std::make_shared<LevelSelect>(context, context.progress.my_levels(), std::move(pick));
}

} // namespace chimp::screens
