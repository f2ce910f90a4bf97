#include "kit/easing.hpp"
#include "kit/parts.hpp"
#include "kit/scenery.hpp"
#include "menus/menus.hpp"

namespace chimp::ui {
namespace {

// The scene has three parts: the chimp climbs into view, what he has earned flies up round him, and
// then the credits appear.
constexpr Seconds climb_time = 1.8;
constexpr Seconds between_trophies = 0.2;
constexpr Seconds trophy_flight = 0.7;
constexpr Seconds between_credits = 0.7;

constexpr std::array credits{
    i18n::message("The levels, art, music and code were made by language models."),
    i18n::message("The lettering is Quicksand, by the Quicksand Project Authors."),
    i18n::message("Thanks to the makers of SDL, FreeType and other free software."),
    i18n::message("And you climbed all this way. Thank you for playing!")};

struct FinaleLayout {
    Rect button;
    Rect plate;
    Rect stage; ///< The chimp sits at the middle of its bottom, under two arcs of trophies.
};

FinaleLayout finale_layout(const Environment& env) {
    const float scale = env.scale();
    Rect area = dialog_area(env, {env.is_low() ? 1100.0F : 860.0F, 900}, 22);
    FinaleLayout layout;
    if (env.is_low()) {
        layout.plate = cut_right(area, 0.56F * area.width, 8 * scale);
    }
    layout.button =
        centred(cut_bottom(area, 54 * scale, 12 * scale).centre(), {260 * scale, 54 * scale});
    if (!env.is_low()) {
        layout.plate = cut_bottom(
            area, text_room(env, env.is_tall() ? 380 : 226, 0.42F * area.height), 8 * scale);
    }
    layout.stage = fitted(area, {1.8F, 1});
    layout.stage.y = area.bottom() - layout.stage.height;
    return layout;
}

/// Returns each trophy in its place on the stage: the hats on the outer arc, and the keepsakes on
/// the inner one.
std::vector<Trophy> trophies_on(Rect stage, const modes::Finale& finale) {
    std::vector<Trophy> trophies;
    const float radius = 0.09F * stage.height;
    const Point centre{stage.centre().x, stage.bottom() - 1.2F * radius};
    const auto add_arc = [&](const std::vector<modes::SceneChoice>& scenes, TrophyKind kind,
                             float reach) {
        for (std::size_t i = 0; i < scenes.size(); ++i) {
            const float angle = std::numbers::pi_v<float> * (static_cast<float>(i) + 0.5F) /
                                static_cast<float>(scenes.size());
            const Point place =
                centre + Point{-std::cos(angle), -std::sin(angle)} * (reach * stage.height);
            trophies.push_back({place, radius, scene_of(scenes[i]), kind, true});
        }
    };
    add_arc(finale.hats, TrophyKind::hat, 0.79F);
    add_arc(finale.keepsakes, TrophyKind::keepsake, 0.57F);
    return trophies;
}

/// The game's real ending, which follows the last levels beyond the peak.
class FinaleScreen final : public Screen {
public:
    FinaleScreen(Host host, modes::Finale finale)
        : Screen(host), finale_(std::move(finale)), began_(env().now) {
        cues().sound(Cue::chapter);
    }

    std::optional<Scene> scene() const override { return Scene::stars; }

    void lay_out(Page& page) const override {
        page.view.screen = "finale";
        const FinaleLayout layout = finale_layout(env());
        const std::vector<Trophy> trophies = trophies_on(layout.stage, finale_);
        const Seconds all_shown =
            began_ + climb_time + between_trophies * static_cast<double>(trophies.size());
        add_trophies(page, trophies, layout.stage.centre());
        add_climbing_chimp(page, layout.stage, all_shown);
        add_credits(page, layout.plate, all_shown);
        if (has_come(page, all_shown)) {
            add_confetti(page, all_shown);
        }
        page.button({"levels", layout.button, tr("Levels"), Icon::levels}, close_screen);
    }

private:
    /// With reduced motion, everything is there from the start.
    bool has_come(Page& page, Seconds moment) const {
        return animation_progress(page.view, env(), moment, 0) >= 1;
    }

    void add_trophies(Page& page, const std::vector<Trophy>& trophies, Point source) const {
        Seconds thrown = began_ + climb_time;
        for (Trophy trophy : trophies) {
            const float part =
                ease_out(animation_progress(page.view, env(), thrown, trophy_flight));
            trophy.centre = between(source, trophy.centre, part);
            trophy.radius *= part;
            if (part > 0) {
                page.add(trophy);
            }
            thrown += between_trophies;
        }
    }

    /// He climbs up from behind the plate of the credits, which is drawn over him.
    void add_climbing_chimp(Page& page, Rect stage, Seconds cheers_at) const {
        constexpr float strides = 3;
        const float part = animation_progress(page.view, env(), began_, climb_time);
        const float side = 0.56F * stage.height;
        const float top = stage.bottom() - side * smoothstep(part);
        const Chimp chimp{.box = {stage.centre().x - side / 2, top, side, side},
                          .mood = part < 1 ? Mood::pleased : Mood::cheering,
                          .gaze = {0, -1},
                          .stride = part < 1 ? part * strides : 0};
        add_chimp(page, chimp,
                  has_come(page, cheers_at)
                      ? ChimpTimes{.antic = Antic::dance, .antic_began = cheers_at}
                      : ChimpTimes{});
    }

    void add_credits(Page& page, Rect plate, Seconds first_at) const {
        const float scale = env().scale();
        page.add(Panel{plate, Surface::card, 22 * scale});
        Rect inside = plate.inset(14 * scale);
        const int lines = env().is_tall() || env().is_low() ? 2 : 1;
        const float height = inside.height;
        page.add(Label{cut_top(inside, 0.24F * height), tr("Higher than any chimp has been"),
                       38 * scale, Tone::ink, Align::centre, lines});
        page.add(Label{cut_top(inside, 0.15F * height, 6 * scale),
                       tr("Solved: {0} of {2}. Bananas: {1} of {2}.", finale_.solved,
                          finale_.bananas, finale_.levels),
                       20 * scale, Tone::ink, Align::centre, lines});
        const float row = inside.height / static_cast<float>(credits.size());
        for (const i18n::Message& line : credits) {
            const Rect box = cut_top(inside, row);
            if (has_come(page, first_at)) {
                page.add(Label{box, tr(line), 18 * scale, Tone::faint_ink, Align::centre, lines});
            }
            first_at += between_credits;
        }
    }

    modes::Finale finale_;
    Seconds began_;
};

} // namespace

std::unique_ptr<Screen> make_finale(Host host, const modes::Finale& finale) {
    return std::make_unique<FinaleScreen>(host, finale);
}

} // namespace chimp::ui
