#include "play/play_header.hpp"

#include "kit/parts.hpp"
#include "kit/scenery.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"

#include <fmt/ranges.h>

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

/// Only a share code can carry moves, so Ball Sort's pours are copied without their board.
HeaderButton copy_moves_button(const Environment& env, const modes::Round& round,
                               const std::vector<std::string>& win) {
    const i18n::Translator& tr = env.tr;
    const Button button{.name = "copy_moves", .text = tr("Copy moves"), .icon = Icon::copy};
    if (!std::holds_alternative<Puzzle>(round.board)) {
        return {button, calling(&Screen::copy_text, fmt::format("{}", fmt::join(win, " ")),
                                tr("Copied your pours."))};
    }
    const std::string& address = env.platform.web_address;
    const std::string& code = round.bookmark.board;
    return {button, calling(&Screen::copy_text,
                            address.empty() ? files::with_moves(code, win)
                                            : files::link_to_board(address, code, win),
                            tr("Copied your moves. Paste them into the game to watch them."))};
}

HeaderButton watch_mine_button(const i18n::Translator& tr) {
    return {{.name = "watch_mine", .text = tr("Watch mine"), .icon = Icon::play},
            calling(&Screen::act, Command{Action::watch_mine})};
}

} // namespace

PlayHeader::PlayHeader(const modes::Profile& profile, const modes::Round& round,
                       const session::Wake& wake)
    : round_(round), title_(modes::title_of(profile.tr, round)),
      has_file_(files::stamp(files::to_path(round.bookmark.path)).has_value()),
      scene_(scene_for(round)),
      file_scene_(files::to_path(scene_ ? "" : round.bookmark.path), wake) {}

void PlayHeader::lay_out(Page& page, const OwnWins& wins, bool offers_rules) const {
    const i18n::Translator& tr = page.env.tr;
    page.view.reading |= file_scene_.is_reading();
    if (page.env.is_narrow()) {
        // A notice may be about the counters, so it covers the header and not them.
        page.view.notice_top = side_margin(page.env);
    }
    std::vector<HeaderButton> buttons;
    if (offers_rules) {
        buttons.push_back(
            {{.name = "how_to_play", .text = tr("How to play"), .icon = Icon::question},
             opening(HowToPlay{})});
    }
    if (has_file_) {
        buttons.push_back(
            {{.name = "edit", .text = tr.in_context("verb", "Edit"), .icon = Icon::pencil},
             opening(EditLevel{files::to_path(round_.bookmark.path)})});
    }
    if (!page.env.platform.web_address.empty() && std::holds_alternative<Puzzle>(round_.board) &&
        !round_.is_test_play()) {
        buttons.push_back({{.name = "copy_link", .text = tr("Copy link"), .icon = Icon::link},
                           calling(&Screen::copy_link, round_.bookmark.board)});
    }
    if (const auto& win = wins.now.empty() ? wins.best : wins.now; !win.empty()) {
        const auto* const test = std::get_if<modes::TestPlay>(&round_.context);
        buttons.push_back(test != nullptr ? keep_answer_button(tr, *test, win)
                                          : copy_moves_button(page.env, round_, win));
    }
    if (!wins.best.empty()) {
        buttons.push_back(watch_mine_button(tr));
    }
    add_header(page, {title_, round_.text.number, round_.text.author},
               add_header_buttons(page, buttons));
}

} // namespace chimp::ui
