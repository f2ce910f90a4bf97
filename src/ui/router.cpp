#include "router.hpp"

#include "editor/editor.hpp"
#include "menus/menus.hpp"
#include "own_board/own_board.hpp"
#include "play/play_screen.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "chimp/modes/single.hpp"

namespace chimp::ui {
namespace {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

using SharedPack = std::shared_ptr<modes::PackProgress>;

std::filesystem::path pack_of(const files::Bookmark& bookmark) {
    return files::to_path(bookmark.path).parent_path();
}

} // namespace

std::unique_ptr<Screen> Router::screen_for(const ScreenName& name) const {
    return std::visit(
        Overloaded{
            [&](const modes::Destination& place) { return mode_screen_for(place); },
            [&](Title) { return make_title(host_, profile_); },
            [&](HowToPlay) { return make_how_to_play(host_); },
            [&](SettingsMenu) { return make_settings(host_, progress_); },
            [&](KeysMenu) { return make_key_settings(host_, progress_); },
            [&](LevelPicker) { return picker(); },
            [&](const LoadedPack& loaded) { return menu_for(loaded); },
            [&](const ImportPack& pack) {
                return make_pack_import(host_, wake_, progress_.folder(), pack.file);
            },
            [&](const Browse& browse) {
                return make_browser(host_, progress_, wake_, home_, browse);
            },
            [&](const EditLevel& level) { return editor_for(level); },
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
        Overloaded{[&](const Round& round) {
                       return make_play_screen(host_, profile_, progress_, wake_, round);
                   },
                   [&](const BrokenRound& broken) {
                       return make_problems(host_, broken.round.bookmark, broken.problems,
                                            [round = broken.round] { return with_file(round); });
                   },
                   [&](const PendingRound& round) { return make_dealing(host_, wake_, round); },
                   [&](const PackMenu& pack) { return menu_for(pack.folder); },
                   [&](const ResumePack& pack) { return resume_pack(pack.bookmark); },
                   [&](const NextInPack& pack) { return next_in_pack(pack.won); },
                   [&](DailyMenu daily) { return make_calendar(host_, profile_, daily.game); },
                   [&](EndlessMenu) { return make_endless(host_, profile_, progress_); },
                   [&](SortMenu) { return make_sort_menu(host_, profile_, progress_); },
                   [&](const Ending& ending) { return make_ending(host_, ending); }},
        destination);
}

std::unique_ptr<Screen> Router::menu_for(const std::filesystem::path& pack) const {
    if (pack == profile_.campaign_folder) {
        return menu_for(
            LoadedPack{std::make_shared<modes::PackProgress>(modes::journey(profile_))});
    }
    return make_pack_reading(host_, profile_, wake_, pack, [this](const SharedPack& read) {
        // A folder that has been opened stays in the library.
        if (!read->levels.empty() && files::is_folder(read->folder)) {
            progress_.link_to_library(read->folder, read->title);
        }
        return std::vector<ScreenName>{LoadedPack{read}};
    });
}

std::unique_ptr<Screen> Router::menu_for(const LoadedPack& loaded) const {
    modes::PackProgress pack = std::move(*loaded.pack);
    return pack.has_chapters() && !loaded.is_to_pick_from
               ? make_map(host_, profile_, progress_, wake_, std::move(pack))
               : make_level_select(host_, profile_, wake_, std::move(pack), loaded.is_to_pick_from);
}

std::unique_ptr<Screen> Router::picker() const {
    return make_pack_reading(host_, profile_, wake_, progress_.my_levels(),
                             [](const SharedPack& read) {
                                 return std::vector<ScreenName>{LoadedPack{read, true}};
                             });
}

std::unique_ptr<Screen> Router::resume_pack(const files::Bookmark& bookmark) const {
    return make_pack_reading(
        host_, profile_, wake_, pack_of(bookmark), [this, bookmark](const SharedPack& read) {
            std::vector<ScreenName> route;
            for (const modes::Destination& step : read->resume(profile_, bookmark).route) {
                route.push_back(std::holds_alternative<modes::PackMenu>(step)
                                    ? ScreenName(LoadedPack{read})
                                    : step);
            }
            return route;
        });
}

std::unique_ptr<Screen> Router::next_in_pack(const files::Bookmark& won) const {
    return make_pack_reading(host_, profile_, wake_, pack_of(won), [won](const SharedPack& read) {
        const std::optional<modes::Destination> next = read->after_win(won);
        return next ? std::vector<ScreenName>{*next} : std::vector<ScreenName>{};
    });
}

/// Or the file's errors, if it is too broken to draw.
std::unique_ptr<Screen> Router::editor_for(const EditLevel& wanted) const {
    const edit::Folders folders{progress_.my_levels(), progress_.folder() / "drafts"};
    std::filesystem::path file;
    if (!wanted.file) {
        const std::vector<edit::KeptDraft> left = edit::left_drafts(folders.drafts);
        file = left.empty() ? file : left.front().origin.path;
    } else if (!wanted.file->empty()) {
        file = files::full_path(*wanted.file);
    }
    const auto document = std::make_shared<edit::Document>(
        folders, file, wake_, files::printable(progress_.settings().author));
    if (document->problems().empty()) {
        return make_editor(host_, progress_, wake_, document, wanted);
    }
    return make_problems(
        host_, modes::bookmark_for({files::SourceKind::file, file}), document->problems(),
        [file, wanted] { return EditLevel{.file = file, .is_in_pack = wanted.is_in_pack}; });
}

} // namespace chimp::ui
