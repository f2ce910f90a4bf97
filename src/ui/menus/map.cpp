#include "kit/easing.hpp"
#include "kit/focus.hpp"
#include "kit/parts.hpp"
#include "kit/scenery.hpp"
#include "menus/badge.hpp"
#include "menus/map_parts.hpp"
#include "menus/menus.hpp"
#include "menus/pack_refresh.hpp"

#include <utility>

namespace chimp::ui {
namespace {

constexpr Seconds pause_before_hop = 0.3;
constexpr Seconds hop_time = 0.5;
constexpr Seconds pause_after_hop = 0.45;

/// For this long the map ignores presses that may be the second half of a double click on Next.
constexpr Seconds double_press_time = 0.5;

/// Shows levels as stones on a trail. The chimp stands on the current one, and hops on after a win.
class MapScreen final : public Screen {
public:
    MapScreen(Host host, const modes::Profile& profile, files::Progress& progress,
              const session::Wake& wake, modes::PackProgress pack)
        : Screen(host), profile_(profile), progress_(progress), pack_(std::move(pack)),
          refresh_(profile, wake), pages_(map_pages(pack_)) {
        cues().notices.add_first_few(pack_.problems);
    }

    std::optional<Scene> scene() const override {
        return pages_.empty() ? std::nullopt : std::optional(scene_of(chapter().scene));
    }

    bool takes_over_opening(const ScreenName& next) override {
        next_screen_ = next;
        return true;
    }

    void shown() override {
        const bool is_first = std::exchange(shown_at_, env().now) == -never;
        const std::size_t solved_before = pack_.solved();
        pack_.update_from_save(profile_);
        refresh_.start(pack_);
        if (pages_.empty()) {
            return;
        }
        const std::optional<files::Bookmark> bookmark = progress_.bookmark();
        const std::optional<std::size_t> played = bookmark ? pack_.find(*bookmark) : std::nullopt;
        const bool has_won = played && pack_.solved() > solved_before;
        place_chimp(played && !is_first ? *played : pack_.current(bookmark));
        if (has_won && pack_.is_finished(chapter())) {
            open_chapter_card();
        } else if (has_won || next_screen_) {
            hop_to_next_level();
        }
    }

    void covered() override {
        next_screen_.reset();
        refresh_.stop();
    }

    void advance() override {
        if (std::optional<modes::PackProgress> fresh = refresh_.take()) {
            replace_pack(std::move(*fresh));
        }
        if (next_screen_ && !card_opened_at_ && env().now >= next_screen_at()) {
            requests().open(*std::exchange(next_screen_, std::nullopt));
        }
    }

    void point(const Pointer& pointer) override {
        pointer_ = pointer.touch ? std::nullopt : std::optional(pointer.at);
    }

    bool turn_page(int by) override {
        const bool exists =
            !card_opened_at_ && (by < 0 ? page_index_ > 0 : page_index_ + 1 < pages_.size());
        if (exists) {
            show_page(by < 0 ? page_index_ - 1 : page_index_ + 1);
        }
        return exists;
    }

    /// In a wide window, Left and Right follow the trail, and turn the page at its ends.
    bool act(Command command) override {
        if (card_opened_at_ && command.action == Action::back) {
            close_chapter_card();
            return true;
        }
        const bool goes_right = command.action == Action::right;
        const std::optional<std::size_t> level = focused_level();
        if ((!goes_right && command.action != Action::left) || !level || card_opened_at_ ||
            env().is_tall()) {
            return false;
        }
        focus_level(goes_right ? std::min(*level + 1, pack_.levels.size() - 1)
                               : std::max<std::size_t>(*level, 1) - 1);
        next_screen_.reset();
        return true;
    }

    void lay_out(Page& page) const override {
        page.view.screen = "levels";
        page.view.reading = refresh_.is_reading();
        if (pages_.empty()) {
            return;
        }
        const MapLayout layout = map_layout(env(), map_page().end - map_page().first, page_index_);
        add_map_header(page, pack_, map_page().chapter, calling(&MapScreen::wear_next_hat));
        const std::optional<std::size_t> previewed = previewed_level(layout);
        add_trail(page, layout, previewed);
        add_hopping_chimp(page, layout);
        if (previewed && env().now >= lands_at() && !card_opened_at_) {
            const Point stone = layout.stone(*previewed - map_page().first);
            const Rect box = preview_box(env(), layout, stone, map_page().contains(chimp_level_));
            // In a tall window the tail is hidden, as it would point at the wrong stone.
            const Point tail =
                env().is_tall() ? box.centre() : Point{stone.x, box.bottom() + 16 * env().scale()};
            add_preview(page, box, tail, pack_.levels[*previewed]);
        }
        add_page_strip(page, layout.page_strip, pack_, pages_, page_index_,
                       calling(&MapScreen::show_page));
        page.prefer(
            level_button_name(map_page().contains(chimp_level_) ? chimp_level_ : map_page().first));
        if (card_opened_at_) {
            add_chapter_card(page, pack_, chapter(), *card_opened_at_,
                             calling(&MapScreen::close_chapter_card));
        } else if (next_screen_) {
            page.view.wake_at(next_screen_at());
        }
    }

private:
    const MapPage& map_page() const { return pages_.at(page_index_); }
    const modes::PackChapter& chapter() const { return pack_.chapters.at(map_page().chapter); }
    Seconds lands_at() const { return hopped_at_ + hop_time; }
    Seconds next_screen_at() const { return lands_at() + pause_after_hop; }

    /// Takes the reread pack. If its chapters' sizes have changed, the pages are worked out again.
    void replace_pack(modes::PackProgress fresh) {
        if (fresh.problems != pack_.problems) {
            cues().notices.add_first_few(fresh.problems);
        }
        const bool has_same_chapters = std::ranges::equal(
            fresh.chapters, pack_.chapters, {}, &modes::PackChapter::end, &modes::PackChapter::end);
        pack_ = std::move(fresh);
        if (has_same_chapters) {
            return;
        }
        pages_ = map_pages(pack_);
        card_opened_at_.reset();
        if (pages_.empty()) {
            requests().replace(modes::PackMenu{pack_.folder});
        } else {
            place_chimp(pack_.current(progress_.bookmark()));
        }
    }

    void show_page(std::size_t index) {
        page_index_ = index;
        next_screen_.reset();
    }

    void focus_level(std::size_t level) {
        const auto found = std::ranges::find_if(
            pages_, [level](const MapPage& other) { return other.contains(level); });
        page_index_ = static_cast<std::size_t>(found - pages_.begin());
        set_focus(level_button_name(level));
    }

    void place_chimp(std::size_t level) {
        hop_start_level_ = chimp_level_ = level;
        hopped_at_ = -never;
        pointer_.reset();
        focus_level(level);
    }

    void hop_to_next_level() {
        card_opened_at_.reset();
        const std::size_t from = chimp_level_;
        place_chimp(pack_.next_to_play(from).value_or(from));
        hop_start_level_ = from;
        if (chimp_level_ != from && !env().settings.reduced_motion) {
            hopped_at_ = env().now + pause_before_hop;
            cues().sound(Cue::hoot_happy);
        }
    }

    bool is_double_press() const {
        return (next_screen_ || card_opened_at_) && env().now < shown_at_ + double_press_time;
    }

    void close_chapter_card() {
        if (is_double_press()) {
            return;
        }
        if (pack_.solved() == pack_.levels.size()) {
            card_opened_at_.reset();
            next_screen_.reset();
            requests().open(pack_.ending());
        } else {
            hop_to_next_level();
        }
    }

    void open_chapter_card() {
        card_opened_at_ = env().now;
        cues().sound(Cue::chapter);
        if (pack_.is_campaign) {
            wear_hat(name(scene_of(chapter().scene)));
        }
    }

    void wear_hat(std::string_view hat) { progress_.set(&files::Settings::hat, std::string(hat)); }

    void wear_next_hat() {
        const std::vector<std::string_view> earned = earned_hats(pack_);
        const auto worn = static_cast<std::size_t>(std::ranges::find(earned, env().settings.hat) -
                                                   earned.begin());
        wear_hat(earned[wrapped_step(worn, 1, earned.size())]);
        cues().sound(Cue::hoot_hello);
    }

    void choose_level(std::size_t level) {
        if (level == chimp_level_ || !is_double_press()) {
            play_level(*this, pack_, level);
        }
    }

    std::optional<std::size_t> focused_level() const {
        return level_for_button(focus(), map_page().first, map_page().end);
    }

    std::optional<std::size_t> previewed_level(const MapLayout& layout) const {
        if (env().shows_focus()) {
            return focused_level();
        }
        for (std::size_t level = map_page().first; pointer_ && level < map_page().end; ++level) {
            if (length(layout.stone(level - map_page().first) - *pointer_) <
                1.15F * layout.stone_radius) {
                return level;
            }
        }
        return map_page().contains(chimp_level_) ? std::optional(chimp_level_) : std::nullopt;
    }

    void add_trail(Page& page, const MapLayout& layout,
                   std::optional<std::size_t> previewed) const {
        const bool has_next_page = page_index_ + 1 < pages_.size();
        page.add(Trail{{layout.trail.begin(), layout.trail.end() - (has_next_page ? 0 : 1)},
                       0.62F * layout.stone_radius});
        for (std::size_t level = map_page().first; level < map_page().end; ++level) {
            const Point centre = layout.stone(level - map_page().first);
            page.add(Stone{.centre = centre,
                           .radius = layout.stone_radius,
                           .number = std::to_string(level + 1),
                           .kind = stone_kind(pack_.levels[level]),
                           .lit = level == previewed});
            page.button({.name = level_button_name(level),
                         .box = centred(centre, {2 * layout.stone_radius, 2 * layout.stone_radius}),
                         .emphasis = Emphasis::unseen},
                        calling(&MapScreen::choose_level, level));
        }
    }

    /// If the chimp hops from another page, he comes in at the start of the trail.
    void add_hopping_chimp(Page& page, const MapLayout& layout) const {
        if (!map_page().contains(chimp_level_)) {
            return;
        }
        const Point from = map_page().contains(hop_start_level_)
                               ? layout.stone(hop_start_level_ - map_page().first)
                               : layout.trail.front();
        const Point to = layout.stone(chimp_level_ - map_page().first);
        const float progress = animation_progress(page.view, env(), hopped_at_, hop_time);
        const Point lift{0, -2.4F * layout.chimp_size * progress * (1 - progress)};
        const Mood mood = progress > 0 && progress < 1 ? Mood::cheering : Mood::pleased;
        add_chimp(page, {.box = layout.chimp_box(between(from, to, progress) + lift),
                         .mood = mood,
                         .gaze = {0.5F, 0}});
    }

    const modes::Profile& profile_;
    files::Progress& progress_;
    modes::PackProgress pack_;
    PackRefresh refresh_;
    std::vector<MapPage> pages_;
    std::size_t page_index_ = 0;
    std::size_t chimp_level_ = 0;
    std::size_t hop_start_level_ = 0;
    Seconds shown_at_ = -never;
    Seconds hopped_at_ = -never;
    std::optional<Seconds> card_opened_at_; ///< Set while the "Chapter finished" card shows.
    std::optional<ScreenName> next_screen_; ///< The screen to open once the chimp has landed.
    std::optional<Point> pointer_;
};

} // namespace

std::unique_ptr<Screen> make_map(Host host, const modes::Profile& profile,
                                 files::Progress& progress, const session::Wake& wake,
                                 modes::PackProgress pack) {
    return std::make_unique<MapScreen>(host, profile, progress, wake, std::move(pack));
}

} // namespace chimp::ui
