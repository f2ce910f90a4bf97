#include "router.hpp"

#include "editor/editor.hpp"
#include "menus/menus.hpp"
#include "own_board/own_board.hpp"
#include "play/play_screen.hpp"

namespace chimp::ui {
namespace {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace

std::unique_ptr<Screen> Router::screen_for(const ScreenName& name) const {
    return std::visit(
        Overloaded{
            [&](const modes::Destination& place) { return mode_screen_for(place); },
            [&](Title) { return make_title(host_, profile_); },
            [&](const PlayersMenu& menu) { return make_players(host_, household_, menu); },
            [&](PlayerMenu menu) { return make_player(host_, household_, menu); },
            [&](ProgressMenu) { return make_progress(host_, profile_); },
            [&](HowToPlay) { return make_how_to_play(host_); },
            [&](SettingsMenu) { return make_settings(host_, progress_); },
            [&](KeysMenu) { return make_key_settings(host_, progress_); },
            [&](LanguageMenu) { return make_languages(host_); },
            [&](LevelPicker) { return make_level_picker(host_, profile_, wake_); },
            [&](const LoadedPack& loaded) {
                return make_pack_menu(host_, profile_, progress_, wake_, loaded);
            },
            [&](const ImportPack& pack) {
                return make_pack_import(host_, wake_, progress_.folder(), pack);
            },
            [&](const Browse& browse) {
                return make_browser(host_, progress_, wake_, home_, browse);
            },
            [&](const EditLevel& level) { return make_editor(host_, progress_, wake_, level); },
            [&](const EditPack& pack) { return make_pack_editor(host_, progress_, wake_, pack); },
            [&](LibraryMenu) { return make_library(host_, progress_, wake_); },
            [&](const PaintTubes&) { return make_tube_painter(host_, progress_, wake_); },
            [&](const CheckTubes& pasted) { return make_board_check(host_, pasted); },
            [&](const FollowPours& answer) { return make_pour_stepper(host_, answer); },
            [&](const Form& form) { return make_form(host_, form); }},
        name);
}

std::unique_ptr<Screen> Router::mode_screen_for(const modes::Destination& destination) const {
    using namespace modes;
    return std::visit(
        Overloaded{
            [&](const Round& round) {
                return make_play_screen(host_, profile_, progress_, wake_, round);
            },
            [&](const BrokenRound& broken) { return make_problems(host_, broken); },
            [&](const PendingRound& round) { return make_dealing(host_, wake_, round); },
            [&](const PackMenu& pack) {
                return make_pack_menu(host_, profile_, progress_, wake_, pack);
            },
            [&](const ResumePack& pack) { return make_resumed_pack(host_, profile_, wake_, pack); },
            [&](const NextInPack& pack) { return make_next_in_pack(host_, profile_, wake_, pack); },
            [&](DailyMenu daily) { return make_calendar(host_, profile_, daily.game); },
            [&](EndlessMenu) { return make_endless(host_, profile_, progress_); },
            [&](SortMenu) { return make_sort_menu(host_, profile_, progress_); },
            [&](const Ending& ending) { return make_ending(host_, ending); },
            [&](const Finale& finale) { return make_finale(host_, finale); }},
        destination);
}

} // namespace chimp::ui
