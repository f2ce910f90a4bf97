#include "menus/map_card.hpp"

#include "kit/parts.hpp"
#include "kit/scenery.hpp"

namespace chimp::ui {
namespace {

i18n::Message keepsake_message(Scene scene) {
    constexpr std::array messages{i18n::message("A golden acorn for the chimp to keep!"),
                                  i18n::message("A parrot’s feather for the chimp to keep!"),
                                  i18n::message("A kite for the chimp to keep!"),
                                  i18n::message("A pot of gold for the chimp to keep!"),
                                  i18n::message("A snow globe for the chimp to keep!"),
                                  i18n::message("A firefly lantern for the chimp to keep!"),
                                  i18n::message("A golden idol for the chimp to keep!"),
                                  i18n::message("A mountain bell for the chimp to keep!"),
                                  i18n::message("A fallen star for the chimp to keep!")};
    static_assert(messages.size() == scene_names.size());
    return messages.at(static_cast<std::size_t>(scene));
}

std::string reward_text(const i18n::Translator& tr, const modes::PackProgress& pack,
                        const modes::PackChapter& chapter, bool is_side) {
    const modes::LevelRange trail = is_side ? chapter.side : chapter.main;
    const std::string bananas = tr("Bananas: {} of {}", pack.bananas_in(trail), trail.size());
    if (is_side) {
        return tr(keepsake_message(scene_of(chapter.scene))) + '\n' + bananas;
    }
    return pack.is_campaign ? tr("A new hat for the chimp!") + '\n' + bananas : bananas;
}

} // namespace

void add_finished_card(Page& page, const modes::PackProgress& pack, std::size_t level,
                       Seconds began, const Handler& close) {
    const i18n::Translator& tr = page.env.tr;
    const float scale = page.env.scale();
    const modes::PackChapter& chapter = pack.chapters.at(pack.levels.at(level).chapter);
    const bool is_side = chapter.side.contains(level);
    page.veil();
    add_confetti(page, began);
    const Rect card = dialog_area(page.env, {520, 560});
    page.add(Panel{card, Surface::card, 26 * scale});
    Rect inside = card.inset((page.env.is_compact() ? 14.0F : 24.0F) * scale);
    page.add(Label{cut_top(inside, 26 * scale),
                   is_side ? tr("Side trail finished") : tr("Chapter finished"), 19 * scale,
                   Tone::faint_ink});
    page.add(Label{cut_top(inside, 52 * scale, 8 * scale), chapter.name, 40 * scale, Tone::ink});
    page.button({.name = "next",
                 .box = cut_bottom(inside, button_height(page.env, 60), spacing(page.env, 12)),
                 .text = tr("Onward"),
                 .emphasis = Emphasis::primary},
                close);
    page.add(Label{cut_bottom(inside, 56 * scale, 10 * scale),
                   reward_text(tr, pack, chapter, is_side), 20 * scale, Tone::ink, Align::centre,
                   2});
    page.add(ScenePicture{inside, scene_of(chapter.scene)});
    Rect picture = inside.inset(14 * scale);
    if (is_side) {
        const Rect place = cut_right(picture, 0.42F * picture.width);
        page.add(Trophy{place.centre(), 0.4F * place.width, scene_of(chapter.scene),
                        TrophyKind::keepsake, true});
    }
    add_chimp(page, {.box = fitted(picture, {1, 1}), .mood = Mood::cheering}, began);
}

} // namespace chimp::ui
