#include "kit/paged_screen.hpp"
#include "kit/question.hpp"
#include "kit/quick_job.hpp"
#include "menus/badge.hpp"
#include "menus/menus.hpp"

#include "chimp/files/library.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"
#include "chimp/modes/library.hpp"

namespace chimp::ui {
namespace {

PageGrid pack_grid(const Environment& env) {
    if (env.is_compact()) {
        return {1, env.is_low() ? rows_that_fit(env, 80, 135)
                                : std::min(6, rows_that_fit(env, 112, 195))};
    }
    return {1, 5};
}

std::string pack_subtitle(const i18n::Translator& tr, const modes::LibraryPack& pack) {
    if (pack.is_missing) {
        return files::printable(tr("Click to find it. It is no longer at {}", pack.link));
    }
    const std::string file = files::printable(files::name_of(pack.path));
    if (pack.version > 0) {
        return pack.author.empty()
                   ? tr("version {}, in {}", pack.version, file)
                   : tr("by {}, version {}, in {}", pack.author, pack.version, file);
    }
    return pack.author.empty() ? tr.in_context("file name", "in {}", file)
                               : tr("by {}, in {}", pack.author, file);
}

struct PackSummary {
    std::size_t solved = 0;
    std::optional<Puzzle> cover; ///< The first unsolved level, or the first if all are solved.
};

PackSummary summarise_pack(const modes::LibraryPack& pack, const files::Progress& progress) {
    const auto is_solved = [&](const std::string& board) {
        return progress.result(board).has_value();
    };
    PackSummary summary{static_cast<std::size_t>(std::ranges::count_if(pack.boards, is_solved))};
    const auto unsolved = std::ranges::find_if(
        pack.boards, [&](const std::string& board) { return !board.empty() && !is_solved(board); });
    if (!pack.boards.empty()) {
        const std::string& code = unsolved == pack.boards.end() ? pack.boards.front() : *unsolved;
        if (const std::optional<files::Level> level = files::read_code(code).level) {
            summary.cover = level->puzzle;
        }
    }
    return summary;
}

/// Work on the disk, and what to tell the player once it is done or has failed.
struct LibraryChange {
    std::function<files::DiskPlan()> plan;
    std::string success;
    i18n::Message failure; ///< This takes the error as its argument.
};

std::string removal_warning(const Environment& env, const std::string& title) {
    const i18n::Translator& tr = env.tr;
    return env.platform.is_browser()
               ? tr("{} is gone from this browser once you leave the library. Your wins stay.",
                    title)
               : tr("{} is moved into a .deleted folder in your save folder. Your wins stay.",
                    title);
}

class LibraryScreen final : public PagedScreen {
public:
    LibraryScreen(Host host, files::Progress& progress, const session::Wake& wake)
        : PagedScreen(host, pack_grid), progress_(progress), scanning_(wake), writing_(wake),
          began_(env().now) {}

    void shown() override { scan(); }
    void covered() override { scanning_.cancel(); }

    void advance() override {
        show_scan(scanning_.take());
        if (const std::optional<std::string> notice = writing_.take()) {
            cues().notices.remark(*notice);
            scan();
        }
    }

    bool act(Command command) override { return dismiss_on_back(question_, command); }

    void lay_out(Page& page) const override {
        page.view.screen = "library";
        page.view.reading = scanning_.busy();
        page.view.saving = writing_.busy();
        add_header(page, tr("Library"), add_toolbar(page));
        Rect area = menu_area(env(), {860, env().is_narrow() ? 830.0F : 680.0F});
        page.button({.name = "my_levels",
                     .box = cut_top(area, button_height(env(), 60), spacing(env(), 16)),
                     .text = tr("My levels"),
                     .icon = Icon::pencil,
                     .key = tr("Saved from the editor")},
                    opening(modes::PackMenu{progress_.my_levels()}));
        cut_page_buttons(page, area, 14);
        for (std::size_t i = first(); i < end(); ++i) {
            add_pack(page, item_box(area, spacing(env(), 12), i), i);
        }
        if (packs_.empty() && scanning_.busy()) {
            add_waiting_chimp(page, began_, tr("Reading your packs…"));
        } else if (packs_.empty()) {
            add_empty_list_chimp(
                page, area, tr("No packs here yet"),
                tr("Open a pack file or a folder of levels, or drop it on the window, "
                   "and it stays here. Or make your own."));
        }
        page.prefer(packs_.empty() ? "new_pack" : fmt::format("pack_{}", first() + 1));
        if (question_) {
            add_question(page, *question_, calling(&LibraryScreen::dismiss_question));
        }
    }

private:
    void scan() {
        scanning_.start([folder = progress_.folder(), links = progress_.library(),
                         language = tr.language()](const std::atomic<bool>& cancelled) {
            return modes::scan_library(folder, links, language, cancelled);
        });
        show_scan(take_if_quick(scanning_));
    }

    void show_scan(std::optional<modes::LibraryScan> found) {
        if (!found) {
            return;
        }
        for (const std::string& link : found->needless_links) {
            progress_.unlink_from_library(link);
        }
        if (!writing_.busy()) {
            std::erase_if(removals_, [](const auto& move) { return !files::is_there(move.to); });
        }
        packs_ = std::move(found->packs);
        summaries_.clear();
        for (const modes::LibraryPack& pack : packs_) {
            summaries_.push_back(summarise_pack(pack, progress_));
        }
        set_count(packs_.size());
    }

    /// Waits for any earlier change, and then starts this one.
    void write_in_background(const LibraryChange& change) {
        writing_.wait();
        advance();
        writing_.start([change, tr = tr](const std::atomic<bool>& /*cancelled*/) {
            const std::optional<std::string> error = files::carry_out(change.plan());
            return files::printable(error ? tr(change.failure, *error) : change.success);
        });
    }

    void dismiss_question() { question_.reset(); }

    void ask_for_title() {
        const auto create_pack = [this](const std::vector<FormField>& fields) {
            requests().open(
                EditPack{.title = fields[0].text.empty() ? tr("My pack") : fields[0].text});
        };
        requests().open(Form{.screen = "new_pack",
                             .title = tr("New pack"),
                             .fields = {{"title", tr("Title")}},
                             .done = create_pack});
    }

    /// If `lost_link` is not empty, the chosen pack replaces that link in the library.
    void browse(const std::string& title, const std::string& lost_link) {
        const auto open = [this, lost_link](const std::filesystem::path& path) {
            if (!lost_link.empty()) {
                progress_.unlink_from_library(lost_link);
            }
            requests().file_to_play = path;
        };
        requests().open(Browse{.title = title, .opens_folders = true, .chosen = open});
    }

    void press_pack(std::size_t index) {
        const modes::LibraryPack& pack = packs_.at(index);
        if (pack.is_missing) {
            browse(tr("Find {}", pack.title), pack.link);
        } else {
            requests().open(modes::PackMenu{pack.path});
        }
    }

    void save_as(std::size_t index) {
        const auto copy = [this, from = packs_.at(index).path](const std::filesystem::path& to) {
            write_in_background({[from, to] { return files::plan_copy(from, to); },
                                 tr("Saved as {}", env().shown_path(to)),
                                 i18n::message("The pack was not saved: {}.")});
        };
        requests().open(Browse{.title = tr("Save as"),
                               .save_name = files::name_of(packs_.at(index).path),
                               .chosen = copy});
    }

    void ask_to_remove(std::size_t index) {
        const modes::LibraryPack pack = packs_.at(index);
        if (!pack.link.empty()) {
            progress_.unlink_from_library(pack.link);
            cues().notices.remark(tr("Taken off the list. No file was touched."));
            scan();
            return;
        }
        question_ = Question{tr("Remove this pack?"),
                             removal_warning(env(), files::in_quotes(pack.title)),
                             {{"remove", tr("Remove"), [this, pack] { remove(pack); }}}};
    }

    void remove(const modes::LibraryPack& pack) {
        files::DiskPlan plan = files::plan_removal(pack.path);
        const auto move = std::get<files::MoveStep>(plan.commit.value());
        write_in_background({[plan] { return plan; },
                             env().platform.is_browser()
                                 ? tr("Removed {}.", files::in_quotes(pack.title))
                                 : tr("Moved into {}", files::to_text(move.to.parent_path())),
                             i18n::message("The pack was not removed: {}.")});
        removals_.push_back(move);
    }

    void undo_removal() {
        const files::MoveStep move = removals_.back();
        removals_.pop_back();
        write_in_background({[move] { return files::plan_restoration(move); },
                             tr("The pack is back."),
                             i18n::message("That could not be done to the pack: {}.")});
    }

    float add_toolbar(Page& page) const {
        std::vector<HeaderButton> buttons{
            {{.name = "new_pack", .text = tr("New pack"), .icon = Icon::plus},
             calling(&LibraryScreen::ask_for_title)},
            {{.name = "open", .text = tr.in_context("verb", "Open"), .icon = Icon::levels},
             calling(&LibraryScreen::browse, tr("Open a pack"), "")}};
        if (!env().platform.is_browser()) {
            buttons.push_back(
                {{.name = "show_folder", .text = tr("Show the folder"), .icon = Icon::folder},
                 calling(&LibraryScreen::show_folder, progress_.folder())});
        }
        if (!removals_.empty()) {
            buttons.push_back({{.name = "undo", .text = tr("Undo delete"), .icon = Icon::undo},
                               calling(&LibraryScreen::undo_removal)});
        }
        return add_header_buttons(page, buttons);
    }

    static Button side_button(std::string name, Rect box, Icon icon) {
        const Rect square = centred(box.centre(), {box.width, std::min(box.width, box.height)});
        return {.name = std::move(name), .box = square, .icon = icon, .emphasis = Emphasis::bare};
    }

    void add_pack(Page& page, Rect row, std::size_t index) const {
        const modes::LibraryPack& pack = packs_[index];
        const float scale = env().scale();
        const Rect remove_box = cut_right(row, 52 * scale);
        const Rect save_box = cut_right(row, 52 * scale, 10 * scale);
        page.button({fmt::format("pack_{}", index + 1), row},
                    calling(&LibraryScreen::press_pack, index));
        if (pack.is_file) {
            page.button(side_button(fmt::format("save_as_{}", index + 1), save_box, Icon::save),
                        calling(&LibraryScreen::save_as, index), tr("Save as"));
        }
        page.button(side_button(fmt::format("remove_{}", index + 1), remove_box, Icon::cross),
                    calling(&LibraryScreen::ask_to_remove, index), tr("Remove"));
        add_summary(page, row.inset(spacing(env(), 12)), pack, summaries_[index]);
    }

    /// In a narrow window the count of solved levels goes under the pack's title, not beside it.
    void add_summary(Page& page, Rect inside, const modes::LibraryPack& pack,
                     const PackSummary& summary) const {
        const float scale = env().scale();
        const bool narrow = env().is_narrow();
        const Rect cover = cut_left(inside, narrow ? 0.26F * inside.width : 1.3F * inside.height,
                                    spacing(env(), 16));
        if (summary.cover) {
            page.add(Thumbnail{*summary.cover, cover});
        }
        if (pack.is_missing) {
            page.add(Symbol{Icon::question, cover.centre(), cover.height * 0.6F, Tone::dim});
        } else {
            add_badge(page,
                      narrow ? cut_bottom(inside, 26 * scale)
                             : cut_right(inside, text_room(env(), 124, inside.width / 4)),
                      {Icon::tick, Tone::cream,
                       fmt::format("{} / {}", summary.solved, pack.boards.size())},
                      20 * scale);
        }
        page.add(Label{cut_bottom(inside, inside.height * (narrow ? 0.52F : 0.42F)),
                       pack_subtitle(tr, pack), 18 * scale, Tone::dim, Align::left,
                       narrow ? 2 : 1});
        page.add(Label{inside, pack.title, 27 * scale, Tone::cream, Align::left});
    }

    files::Progress& progress_;
    std::vector<modes::LibraryPack> packs_;
    std::vector<PackSummary> summaries_; ///< One for each pack, in the same order.
    session::Job<modes::LibraryScan> scanning_;
    session::Job<std::string> writing_;
    std::vector<files::MoveStep> removals_; ///< These can be undone while the screen is open.
    std::optional<Question> question_;
    Seconds began_;
};

} // namespace

std::unique_ptr<Screen> make_library(Host host, files::Progress& progress,
                                     const session::Wake& wake) {
    return std::make_unique<LibraryScreen>(host, progress, wake);
}

} // namespace chimp::ui
