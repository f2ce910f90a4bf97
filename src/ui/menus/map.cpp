#include "kit/easing.hpp"
#include "kit/focus.hpp"
#include "kit/parts.hpp"
#include "kit/scenery.hpp"
#include "menus/badge.hpp"
#include "menus/map_card.hpp"
#include "menus/map_parts.hpp"
#include "menus/map_preview.hpp"
#include "menus/menus.hpp"
#include "menus/pack_refresh.hpp"

#include <utility>

namespace chimp::ui {
namespace {

constexpr Seconds pause_before_climb = 0.2;
constexpr Seconds shortest_climb = 0.8;
constexpr Seconds longest_climb = 1.4;
constexpr Seconds pause_after_climb = 0.3;
constexpr float climb_speed = 5; ///< This is in stone radii per second.

/// For this long the map ignores presses that may be the second half of a double click on Next.
constexpr Seconds double_press_time = 0.5;

/// Shows levels as stones on a trail. The chimp stands on the current one, and climbs on after a
/// win.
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
        const std::size_t solved_before = pack_.solved_in(pack_.all());
        pack_.update_from_save(profile_);
        refresh_.start(pack_);
        if (pages_.empty()) {
            return;
        }
        const std::optional<files::Bookmark> bookmark = progress_.bookmark();
        const std::optional<std::size_t> played = bookmark ? pack_.find(*bookmark) : std::nullopt;
        const bool has_won = played && pack_.solved_in(pack_.all()) > solved_before;
        place_chimp(played && !is_first ? *played : pack_.current(bookmark));
        if (has_won &&
            pack_.is_finished(is_chimp_on_side_trail() ? chapter().side : chapter().main)) {
            open_chapter_card();
        } else if (has_won || next_screen_) {
            climb_to_next_level();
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

    /// On the main trail an arrow leads to the next or the previous stone, whichever lies that way.
    /// Any other arrow moves the focus as on every screen, which is how a side trail is reached.
    bool act(Command command) override {
        if (card_opened_at_ && command.action == Action::back) {
            close_chapter_card();
            return true;
        }
        const std::optional<Direction> way = direction_of(command.action);
        const std::optional<std::size_t> level = focused_level();
        if (!way || !level || !map_page().main.contains(*level) || card_opened_at_) {
            return false;
        }
        const int step = page_layout().step_towards(*level - map_page().main.first, *way);
        if (step == 0) {
            // Up and Down may leave the trail, for the header and the strip.
            return is_horizontal(*way);
        }
        focus_level(step > 0 ? std::min(*level + 1, pack_.chapters.back().main.end - 1)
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
        const MapLayout layout = page_layout();
        page.view.notice_top = layout.room.y;
        add_map_header(page, pack_, map_page().chapter, calling(&MapScreen::wear_next_hat));
        const std::optional<Preview> preview = current_preview(layout);
        if (page_index_ + 1 < pages_.size()) {
            page.add(layout.onward);
        }
        add_trails(page, pack_, map_page(), layout, preview, calling(&MapScreen::choose_level));
        add_climbing_chimp(page, layout);
        if (preview) {
            add_preview(page, pack_, *preview);
        }
        add_page_strip(page, layout.page_strip, pack_, pages_, page_index_,
                       calling(&MapScreen::show_page));
        page.prefer(level_button_name(map_page().contains(chimp_level_) ? chimp_level_
                                                                        : map_page().main.first));
        if (card_opened_at_) {
            add_finished_card(page, pack_, chimp_level_, *card_opened_at_,
                              calling(&MapScreen::close_chapter_card));
        } else if (next_screen_) {
            page.view.wake_at(next_screen_at());
        }
    }

private:
    const MapPage& map_page() const { return pages_.at(page_index_); }
    const modes::PackChapter& chapter() const { return pack_.chapters.at(map_page().chapter); }
    Seconds arrives_at() const { return set_off_at_ + climb_time_; }
    Seconds next_screen_at() const { return arrives_at() + pause_after_climb; }

    bool is_chimp_on_side_trail() const { return chapter().side.contains(chimp_level_); }

    MapLayout page_layout() const {
        return map_layout(env(), scene_of(chapter().scene), map_page().main.size(),
                          map_page().side.size());
    }

    std::optional<StonePlace> stone_of(const MapLayout& layout, std::size_t level) const {
        return map_page().contains(level) ? std::optional(stone_place(layout, map_page(), level))
                                          : std::nullopt;
    }

    /// Returns the distances between which the chimp climbs along the trail of his stone. From
    /// another page or another trail, he comes in at its start.
    std::pair<float, float> climb_span(const MapLayout& layout) const {
        const StonePlace to = stone_place(layout, map_page(), chimp_level_);
        const std::optional<StonePlace> from = stone_of(layout, climb_start_level_);
        if (from && from->trail == to.trail) {
            return {to.trail->stones.at(from->index), to.trail->stones.at(to.index)};
        }
        return {0, to.trail->stones.at(to.index)};
    }

    /// Takes the reread pack. If its chapters' sizes have changed, the pages are worked out again.
    void replace_pack(modes::PackProgress fresh) {
        if (fresh.problems != pack_.problems) {
            cues().notices.add_first_few(fresh.problems);
        }
        const auto trails = [](const modes::PackChapter& one) {
            return std::pair(one.main, one.side);
        };
        const bool has_same_chapters =
            std::ranges::equal(fresh.chapters, pack_.chapters, {}, trails, trails);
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
        climb_start_level_ = chimp_level_ = level;
        set_off_at_ = -never;
        pointer_.reset();
        focus_level(level);
    }

    void climb_to_next_level() {
        card_opened_at_.reset();
        const std::size_t from = chimp_level_;
        place_chimp(pack_.next_to_play(from).value_or(from));
        climb_start_level_ = from;
        if (chimp_level_ != from && !env().settings.reduced_motion) {
            const MapLayout layout = page_layout();
            const auto [start, end] = climb_span(layout);
            const float way = std::abs(end - start);
            climb_time_ = std::clamp<Seconds>(way / (climb_speed * layout.stone_radius),
                                              shortest_climb, longest_climb);
            set_off_at_ = env().now + pause_before_climb;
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
        if (const std::optional<modes::Destination> ending = pack_.ending_earned_by(chimp_level_)) {
            card_opened_at_.reset();
            next_screen_.reset();
            requests().open(*ending);
        } else {
            climb_to_next_level();
        }
    }

    void open_chapter_card() {
        card_opened_at_ = env().now;
        cues().sound(Cue::chapter);
        if (pack_.is_campaign && !is_chimp_on_side_trail()) {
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
        const std::vector<std::size_t> levels = map_page().levels();
        const auto found = std::ranges::find(levels, focus(), level_button_name);
        return found == levels.end() ? std::nullopt : std::optional(*found);
    }

    std::optional<std::size_t> previewed_level(const MapLayout& layout) const {
        if (env().shows_focus()) {
            return focused_level();
        }
        for (const std::size_t level : map_page().levels()) {
            const StonePlace stone = stone_place(layout, map_page(), level);
            if (pointer_ &&
                length(stone.centre() - *pointer_) < 1.15F * stone.trail->stone_radius) {
                return level;
            }
        }
        return map_page().contains(chimp_level_) ? std::optional(chimp_level_) : std::nullopt;
    }

    /// There is no preview while the chimp climbs, or while a card is showing.
    std::optional<Preview> current_preview(const MapLayout& layout) const {
        const std::optional<std::size_t> level = previewed_level(layout);
        if (!level || env().now < arrives_at() || card_opened_at_) {
            return std::nullopt;
        }
        return Preview{*level, preview_bubble(env(), layout, stone_of(layout, *level).value(),
                                              stone_of(layout, chimp_level_))};
    }

    void add_climbing_chimp(Page& page, const MapLayout& layout) const {
        if (!map_page().contains(chimp_level_)) {
            return;
        }
        const float progress = animation_progress(page.view, env(), set_off_at_, climb_time_);
        const TrailLayout& trail = *stone_place(layout, map_page(), chimp_level_).trail;
        const auto [start, end] = climb_span(layout);
        const ClimbStep step = trail.climb(start, end, smoothstep(progress));
        add_chimp(page, {.box = trail.chimp_box(step.at),
                         .mood = Mood::pleased,
                         .gaze = step.heading,
                         .stride = step.stride});
    }

    const modes::Profile& profile_;
    files::Progress& progress_;
    modes::PackProgress pack_;
    PackRefresh refresh_;
    std::vector<MapPage> pages_;
    std::size_t page_index_ = 0;
    std::size_t chimp_level_ = 0;
    std::size_t climb_start_level_ = 0;
    Seconds shown_at_ = -never;
    Seconds set_off_at_ = -never;
    Seconds climb_time_ = shortest_climb;
    std::optional<Seconds> card_opened_at_; ///< Set while the card of a finished trail shows.
    std::optional<ScreenName> next_screen_; ///< The screen to open once the chimp has arrived.
    std::optional<Point> pointer_;
};

} // namespace

std::unique_ptr<Screen> make_map(Host host, const modes::Profile& profile,
                                 files::Progress& progress, const session::Wake& wake,
                                 modes::PackProgress pack) {
    return std::make_unique<MapScreen>(host, profile, progress, wake, std::move(pack));
}

} // namespace chimp::ui
