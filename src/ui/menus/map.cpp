#include "kit/easing.hpp"
#include "kit/parts.hpp"
#include "kit/scenery.hpp"
#include "menus/badge.hpp"
#include "menus/map_parts.hpp"
#include "menus/menus.hpp"
#include "menus/pack_refresh.hpp"

#include "chimp/files/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace chimp::ui {
namespace {

constexpr Seconds pause_before_hop = 0.3;
constexpr Seconds hop_time = 0.5;
constexpr Seconds pause_after_hop = 0.45;

/// The second half of a double press on Next lands on the map, and is not meant for it.
constexpr Seconds double_press_time = 0.5;

/// The chimp stands at the player's level. When a win has moved that on, he hops there.
class MapScreen final : public Screen {
public:
    MapScreen(Host host, const modes::Profile& profile, files::Progress& progress,
              const session::Wake& wake, modes::PackProgress pack)
        : Screen(host), profile_(profile), progress_(progress), pack_(std::move(pack)),
          refresh_(profile, wake), stretches_(stretches_of(pack_)) {
        cues().notices.add_first_few(pack_.problems);
    }

    std::optional<Scene> scene() const override {
        return stretches_.empty() ? std::nullopt : std::optional(scene_of(chapter().scenery));
    }

    bool lead_to(const ScreenName& next) override {
        leads_to_ = next;
        return true;
    }

    void shown() override {
        const bool is_first = std::exchange(shown_at_, env().now) == -never;
        const std::size_t solved_before = pack_.solved();
        pack_.follow(profile_);
        refresh_.start(pack_);
        if (stretches_.empty()) {
            return;
        }
        const std::optional<files::Bookmark> bookmark = progress_.bookmark();
        const std::optional<std::size_t> played = bookmark ? pack_.find(*bookmark) : std::nullopt;
        const bool has_won = played && pack_.solved() > solved_before;
        stand_at(played && !is_first ? *played : pack_.current(bookmark));
        if (has_won && pack_.is_finished(chapter())) {
            celebrate();
        } else if (has_won || leads_to_) {
            hop_on();
        }
    }

    void covered() override {
        leads_to_.reset();
        refresh_.stop();
    }

    void advance() override {
        if (std::optional<modes::PackProgress> fresh = refresh_.take()) {
            adopt(std::move(*fresh));
        }
        if (leads_to_ && !celebrated_at_ && env().now >= arrives_at()) {
            requests().open(*std::exchange(leads_to_, std::nullopt));
        }
    }

    void point(const Pointer& pointer) override {
        pointer_ = pointer.touch ? std::nullopt : std::optional(pointer.at);
    }

    bool turn(int by) override {
        const bool exists =
            !celebrated_at_ && (by < 0 ? on_show_ > 0 : on_show_ + 1 < stretches_.size());
        if (exists) {
            show(by < 0 ? on_show_ - 1 : on_show_ + 1);
        }
        return exists;
    }

    /// Left and right follow the trail, on into the next stretch.
    bool act(Command command) override {
        if (celebrated_at_ && command.action == Action::back) {
            leave_card();
            return true;
        }
        const bool goes_on = command.action == Action::right;
        const std::optional<std::size_t> level = focused_level();
        if ((!goes_on && command.action != Action::left) || !level || celebrated_at_ ||
            env().is_tall()) {
            return false;
        }
        focus_on(goes_on ? std::min(*level + 1, pack_.levels.size() - 1)
                         : std::max<std::size_t>(*level, 1) - 1);
        leads_to_.reset();
        return true;
    }

    void lay_out(Page& page) const override {
        page.view.screen = "levels";
        page.view.reading = refresh_.is_reading();
        if (stretches_.empty()) {
            return;
        }
        const MapLayout layout = map_layout(env(), stretch().end - stretch().first, on_show_);
        add_heading(page);
        const std::optional<std::size_t> noticed = noticed_level(layout);
        add_trail(page, layout, noticed);
        add_traveller(page, layout);
        if (noticed && env().now >= landed_at() && !celebrated_at_) {
            const Point stone = layout.stone(*noticed - stretch().first);
            const Rect box = preview_box(env(), layout, stone, stretch().contains(here_));
            // Over a trail that winds, a tail would point at the wrong stone.
            const Point tail =
                env().is_tall() ? box.centre() : Point{stone.x, box.bottom() + 16 * env().scale()};
            add_preview(page, box, tail, pack_.levels[*noticed]);
        }
        add_strip(page, layout.strip, pack_, stretches_, on_show_, calling(&MapScreen::show));
        page.prefer(level_button(stretch().contains(here_) ? here_ : stretch().first));
        if (celebrated_at_) {
            add_chapter_card(page, pack_, chapter(), is_journey(), *celebrated_at_,
                             calling(&MapScreen::leave_card));
        } else if (leads_to_) {
            page.view.wake_at(arrives_at());
        }
    }

private:
    const Stretch& stretch() const { return stretches_.at(on_show_); }
    const modes::PackChapter& chapter() const { return pack_.chapters.at(stretch().chapter); }
    bool is_journey() const { return pack_.is_journey; }
    Seconds landed_at() const { return hopped_at_ + hop_time; }
    Seconds arrives_at() const { return landed_at() + pause_after_hop; }

    /// If levels have come or gone, the chimp finds his place afresh.
    void adopt(modes::PackProgress fresh) {
        if (fresh.problems != pack_.problems) {
            cues().notices.add_first_few(fresh.problems);
        }
        const bool has_same_shape = std::ranges::equal(
            fresh.chapters, pack_.chapters, {}, &modes::PackChapter::end, &modes::PackChapter::end);
        pack_ = std::move(fresh);
        if (has_same_shape) {
            return;
        }
        stretches_ = stretches_of(pack_);
        celebrated_at_.reset();
        if (stretches_.empty()) {
            requests().replace(modes::PackMenu{pack_.folder});
        } else {
            stand_at(pack_.current(progress_.bookmark()));
        }
    }

    void show(std::size_t stretch) {
        on_show_ = stretch;
        leads_to_.reset();
    }

    void focus_on(std::size_t level) {
        const auto found = std::ranges::find_if(
            stretches_, [level](const Stretch& one) { return one.contains(level); });
        on_show_ = static_cast<std::size_t>(found - stretches_.begin());
        set_focus(level_button(level));
    }

    void stand_at(std::size_t level) {
        came_from_ = here_ = level;
        hopped_at_ = -never;
        pointer_.reset();
        focus_on(level);
    }

    void hop_on() {
        celebrated_at_.reset();
        const std::size_t from = here_;
        stand_at(pack_.next_to_play(from).value_or(from));
        came_from_ = from;
        if (here_ != from && !env().settings.reduced_motion) {
            hopped_at_ = env().now + pause_before_hop;
            cues().sound(Cue::hoot_happy);
        }
    }

    bool is_double_press() const {
        return (leads_to_ || celebrated_at_) && env().now < shown_at_ + double_press_time;
    }

    void leave_card() {
        if (is_double_press()) {
            return;
        }
        if (pack_.solved() == pack_.levels.size()) {
            celebrated_at_.reset();
            leads_to_.reset();
            requests().open(pack_.ending());
        } else {
            hop_on();
        }
    }

    void celebrate() {
        celebrated_at_ = env().now;
        cues().sound(Cue::chapter);
        if (is_journey()) {
            wear(name(scene_of(chapter().scenery)));
        }
    }

    void wear(std::string_view hat) { progress_.set(&files::Settings::hat, std::string(hat)); }

    /// No hat, and then that of each chapter of the journey that is finished.
    std::vector<std::string_view> hats() const {
        std::vector<std::string_view> earned{""};
        for (const modes::PackChapter& one : pack_.chapters) {
            if (is_journey() && pack_.is_finished(one)) {
                earned.push_back(name(scene_of(one.scenery)));
            }
        }
        return earned;
    }

    void wear_next_hat() {
        const std::vector<std::string_view> earned = hats();
        const auto worn = static_cast<std::size_t>(std::ranges::find(earned, env().settings.hat) -
                                                   earned.begin());
        wear(earned[(worn + 1) % earned.size()]);
        cues().sound(Cue::hoot_hello);
    }

    void choose(std::size_t level) {
        if (level == here_ || !is_double_press()) {
            play_level(*this, pack_, level);
        }
    }

    std::optional<std::size_t> focused_level() const {
        return level_of_button(focus(), stretch().first, stretch().end);
    }

    std::optional<std::size_t> noticed_level(const MapLayout& layout) const {
        if (env().shows_focus()) {
            return focused_level();
        }
        for (std::size_t level = stretch().first; pointer_ && level < stretch().end; ++level) {
            if (length(layout.stone(level - stretch().first) - *pointer_) < 1.15F * layout.radius) {
                return level;
            }
        }
        return stretch().contains(here_) ? std::optional(here_) : std::nullopt;
    }

    /// Short enough to leave room for the count that follows it.
    std::string title() const {
        const std::size_t most = env().is_tall() ? 12 : 22;
        if (is_journey()) {
            return files::shortened(chapter().name, 2 * most);
        }
        if (chapter().name.empty()) {
            return files::shortened(pack_.title, 2 * most);
        }
        return fmt::format("{}: {}", files::shortened(pack_.title, most),
                           files::shortened(chapter().name, most));
    }

    void add_heading(Page& page) const {
        std::vector<HeaderButton> buttons;
        if (!is_journey()) {
            buttons.push_back({{.name = "edit_pack", .text = "Edit pack", .icon = Icon::pencil},
                               opening(EditPack{pack_.folder})});
        } else if (hats().size() > 1) {
            buttons.push_back({{.name = "hat", .text = "Hat", .icon = Icon::wand},
                               calling(&MapScreen::wear_next_hat)});
        }
        float right = add_header_buttons(page, buttons);
        right += add_banana_count(page, pack_.bananas(), right);
        add_header(page,
                   fmt::format("{}   {}/{}", title(), pack_.solved_in(chapter()),
                               chapter().end - chapter().first),
                   std::to_string(stretch().chapter + 1), right);
        add_byline(page, pack_.author);
    }

    void add_trail(Page& page, const MapLayout& layout, std::optional<std::size_t> noticed) const {
        const bool leads_on = on_show_ + 1 < stretches_.size();
        page.add(Trail{{layout.trail.begin(), layout.trail.end() - (leads_on ? 0 : 1)},
                       0.62F * layout.radius});
        for (std::size_t level = stretch().first; level < stretch().end; ++level) {
            const Point centre = layout.stone(level - stretch().first);
            page.add(Stone{.centre = centre,
                           .radius = layout.radius,
                           .number = std::to_string(level + 1),
                           .kind = stone_kind(pack_.levels[level]),
                           .lit = level == noticed});
            page.button({.name = level_button(level),
                         .box = centred(centre, {2 * layout.radius, 2 * layout.radius}),
                         .emphasis = Emphasis::unseen},
                        calling(&MapScreen::choose, level));
        }
    }

    /// From another stretch he comes in at the start of the trail.
    void add_traveller(Page& page, const MapLayout& layout) const {
        if (!stretch().contains(here_)) {
            return;
        }
        const Point from = stretch().contains(came_from_)
                               ? layout.stone(came_from_ - stretch().first)
                               : layout.trail.front();
        const Point to = layout.stone(here_ - stretch().first);
        const float part = progress_of(page.view, env(), hopped_at_, hop_time);
        const Point lift{0, -2.4F * layout.chimp_size * part * (1 - part)};
        const Mood mood = part > 0 && part < 1 ? Mood::cheering : Mood::pleased;
        add_chimp(page, {.box = layout.chimp_on(between(from, to, part) + lift),
                         .mood = mood,
                         .gaze = {0.5F, 0}});
    }

    const modes::Profile& profile_;
    files::Progress& progress_;
    modes::PackProgress pack_;
    PackRefresh refresh_;
    std::vector<Stretch> stretches_;
    std::size_t on_show_ = 0;
    std::size_t here_ = 0; ///< The chimp's level.
    std::size_t came_from_ = 0;
    Seconds shown_at_ = -never;
    Seconds hopped_at_ = -never;
    std::optional<Seconds> celebrated_at_; ///< While the chapter's card is up.
    std::optional<ScreenName> leads_to_;   ///< It opens once he has landed.
    std::optional<Point> pointer_;
};

} // namespace

std::unique_ptr<Screen> make_map(Host host, const modes::Profile& profile,
                                 files::Progress& progress, const session::Wake& wake,
                                 modes::PackProgress pack) {
    return std::make_unique<MapScreen>(host, profile, progress, wake, std::move(pack));
}

} // namespace chimp::ui
