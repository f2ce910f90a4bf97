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

std::string copy_pack(const i18n::Translator& tr, const std::filesystem::path& from,
                      const std::filesystem::path& to) {
    const auto error = files::carry_out(files::plan_copy(from, to));
    return error ? tr("The pack was not saved: {}.", *error)
                 : tr("Saved as {}", files::to_text(to));
}

std::string move_to_deleted(const i18n::Translator& tr, const std::filesystem::path& path) {
    const auto error = files::carry_out(files::plan_removal(path));
    return error ? tr("The pack was not removed: {}.", *error)
                 : tr("Moved into {}", files::to_text(path.parent_path() / files::deleted_name));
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
        packs_ = std::move(found->packs);
        summaries_.clear();
        for (const modes::LibraryPack& pack : packs_) {
            summaries_.push_back(summarise_pack(pack, progress_));
        }
        set_count(packs_.size());
    }

    /// Waits for any earlier write, and then starts `work`, which returns the notice to show.
    void write_in_background(const std::function<std::string()>& work) {
        writing_.wait();
        advance();
        writing_.start(
            [work](const std::atomic<bool>& /*cancelled*/) { return files::printable(work()); });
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
            write_in_background(std::bind_front(copy_pack, tr, from, to));
        };
        requests().open(Browse{.title = tr("Save as"),
                               .save_name = files::name_of(packs_.at(index).path),
                               .chosen = copy});
    }

    void remove(std::size_t index) {
        const modes::LibraryPack pack = packs_.at(index);
        if (!pack.link.empty()) {
            progress_.unlink_from_library(pack.link);
            cues().notices.remark(tr("Taken off the list. No file was touched."));
            scan();
            return;
        }
        question_ =
            Question{tr("Remove this pack?"),
                     tr("{} is moved into a .deleted folder in your save folder. Your wins stay.",
                        files::in_quotes(pack.title)),
                     {{"remove", tr("Remove"), [this, path = pack.path] {
                           write_in_background(std::bind_front(move_to_deleted, tr, path));
                       }}}};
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
                    calling(&LibraryScreen::remove, index), tr("Remove"));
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
    std::optional<Question> question_;
    Seconds began_;
};

} // namespace

std::unique_ptr<Screen> make_library(Host host, files::Progress& progress,
                                     const session::Wake& wake) {
    return std::make_unique<LibraryScreen>(host, progress, wake);
}

} // namespace chimp::ui
