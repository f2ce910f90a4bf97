#include "play/play_header.hpp"

#include "kit/parts.hpp"
#include "kit/scenery.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"

namespace chimp::ui {
namespace {

std::optional<Scene> scene_for(const modes::Profile& profile, const modes::Round& round) {
    if (round.is_trial || !std::holds_alternative<Puzzle>(round.board)) {
        return std::nullopt;
    }
    if (round.scenery) {
        return scene_of(*round.scenery);
    }
    if (const std::string& key = round.bookmark.key; !key.empty()) {
        // A level's number, or a Daily's day of the month.
        return nth_scene(
            static_cast<std::size_t>(modes::number_in(key.substr(key.rfind('-') + 1))));
    }
    return current_scene(modes::journey(profile), profile.progress);
}

HeaderButton keep_answer_button(const modes::Round& round, const std::vector<std::string>& win) {
    return {{.name = "keep_answer", .text = "Keep as the answer", .icon = Icon::lock},
            [keep = round.keep_answer, win](Screen& screen) {
                keep(win);
                screen.requests().close();
            }};
}

HeaderButton copy_moves_button(const modes::Round& round, const std::vector<std::string>& win) {
    return {{.name = "copy_moves", .text = "Copy moves", .icon = Icon::copy},
            calling(&Screen::copy_text, files::with_moves(round.bookmark.board, win),
                    "Copied your moves. Paste them into the game to watch them.")};
}

} // namespace

PlayHeader::PlayHeader(const modes::Profile& profile, const modes::Round& round)
    : round_(round), has_file_(files::stamp(files::to_path(round.bookmark.path)).has_value()),
      scene_(scene_for(profile, round)) {}

void PlayHeader::lay_out(Page& page, const std::optional<std::vector<std::string>>& win) const {
    std::vector<HeaderButton> buttons;
    if (has_file_) {
        buttons.push_back({{.name = "edit", .text = "Edit", .icon = Icon::pencil},
                           opening(EditLevel{files::to_path(round_.bookmark.path)})});
    }
    if (win && std::holds_alternative<Puzzle>(round_.board)) {
        buttons.push_back(round_.keep_answer ? keep_answer_button(round_, *win)
                                             : copy_moves_button(round_, *win));
    }
    add_header(page, round_.bookmark.name, round_.number, add_header_buttons(page, buttons));
    add_byline(page, round_.author);
}

} // namespace chimp::ui
