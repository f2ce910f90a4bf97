#include "menus/player_parts.hpp"

#include "kit/layout.hpp"
#include "menus/badge.hpp"
#include "menus/elided.hpp"

namespace chimp::ui {
namespace {

void add_win_counts(Page& page, Rect row, const PlayerCard& card, float size) {
    const std::array<Badge, 2> counts{{{Icon::tick, Tone::good, std::to_string(card.solved)},
                                       {Icon::banana, Tone::accent, std::to_string(card.bananas)}}};
    const auto width_of = [&](const Badge& count) {
        return 1.6F * size + page.env.text_width(count.text, size);
    };
    row = centred(row.centre(), {width_of(counts[0]) + size + width_of(counts[1]), row.height});
    for (const Badge& count : counts) {
        add_badge(page, cut_left(row, width_of(count), size), count, size);
    }
}

} // namespace

PlayerCard card_of(const files::Household& household, const files::Player& player) {
    PlayerCard card{player, household.name_of(player)};
    const std::optional<files::Save> save = household.save_of(player);
    card.is_readable = save.has_value();
    if (save) {
        card.hat = scene_named(save->settings.hat);
        card.solved = save->results.size();
        for (const auto& [board, win] : save->results) {
            card.bananas += modes::earns_banana(win) ? 1 : 0;
        }
    }
    return card;
}

void add_player_card(Page& page, Rect box, const PlayerCard& card, Mood mood) {
    const float scale = page.env.scale();
    const Rect counts = cut_bottom(box, text_room(page.env, 32, box.height / 6));
    const Rect name = cut_bottom(box, text_room(page.env, 42, box.height / 4), 4 * scale);
    page.add(Chimp{.box = fitted(box, {1, 1}), .mood = mood, .hat = card.hat});
    page.add(Label{name, elided(page.env, card.name, 18 * scale, name.width), 27 * scale});
    if (card.is_readable) {
        add_win_counts(page, counts, card, 22 * scale);
    } else {
        page.add(Label{counts, page.env.tr("Save not read"), 18 * scale, Tone::dim});
    }
}

Form name_form(const i18n::Translator& tr, const std::string& title, const std::string& name,
               const std::function<void(const std::string&)>& chosen) {
    return {.screen = "player_name",
            .title = title,
            .fields = {{"name", tr("Name"), name, files::max_player_name, true}},
            .done = [chosen](const std::vector<FormField>& fields) { chosen(fields[0].text); }};
}

bool tell_outcome(Cues& cues, const files::Refusal& refusal, const std::string& done) {
    if (const std::string text = refusal.value_or(done); !text.empty()) {
        cues.notices.remark(files::printable(text));
    }
    return !refusal;
}

} // namespace chimp::ui
