#include "play/play_header.hpp"

#include "kit/parts.hpp"
#include "kit/scenery.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"

namespace chimp::ui {
namespace {

std::optional<Scene> scene_for(const modes::Round& round) {
    if (const auto* const in_pack = std::get_if<modes::InPack>(&round.context)) {
        return scene_of(in_pack->scene);
    }
    if (const std::string& key = round.bookmark.key; !key.empty()) {
        // The scene is picked by a level's number, or by a Daily's day of the month.
        return nth_scene(
            static_cast<std::size_t>(modes::number_in(key.substr(key.rfind('-') + 1))));
    }
    return std::nullopt;
}

HeaderButton keep_answer_button(const i18n::Translator& tr, const modes::TestPlay& test,
                                const std::vector<std::string>& win) {
    return {{.name = "keep_answer", .text = tr("Keep as the answer"), .icon = Icon::lock},
            [keep = test.keep_answer, win](Screen& screen) {
                keep(win);
                screen.requests().close();
            }};
}

HeaderButton copy_moves_button(const i18n::Translator& tr, const modes::Round& round,
                               const std::vector<std::string>& win) {
    return {{.name = "copy_moves", .text = tr("Copy moves"), .icon = Icon::copy},
            calling(&Screen::copy_text, files::with_moves(round.bookmark.board, win),
                    tr("Copied your moves. Paste them into the game to watch them."))};
}

} // namespace

PlayHeader::PlayHeader(const modes::Profile& profile, const modes::Round& round,
                       const session::Wake& wake)
    : round_(round), title_(modes::title_of(profile.tr, round.bookmark)),
      has_file_(files::stamp(files::to_path(round.bookmark.path)).has_value()),
      scene_(scene_for(round)),
      file_scene_(files::to_path(scene_ ? "" : round.bookmark.path), wake) {}

void PlayHeader::lay_out(Page& page, const std::optional<std::vector<std::string>>& win) const {
    const i18n::Translator& tr = page.env.tr;
    page.view.reading |= file_scene_.is_reading();
    std::vector<HeaderButton> buttons;
    if (has_file_) {
        buttons.push_back(
            {{.name = "edit", .text = tr.in_context("verb", "Edit"), .icon = Icon::pencil},
             opening(EditLevel{files::to_path(round_.bookmark.path)})});
    }
    if (win && std::holds_alternative<Puzzle>(round_.board)) {
        const auto* const test = std::get_if<modes::TestPlay>(&round_.context);
        buttons.push_back(test != nullptr ? keep_answer_button(tr, *test, *win)
                                          : copy_moves_button(tr, round_, *win));
    }
    add_header(page, title_, round_.text.number, add_header_buttons(page, buttons));
    add_byline(page, round_.text.author);
}

} // namespace chimp::ui
