#include "kit/paged_screen.hpp"
#include "kit/question.hpp"
#include "kit/quick_job.hpp"
#include "menus/badge.hpp"
#include "menus/menus.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"

namespace chimp::ui {
namespace {

PageGrid entry_grid(const Environment& env) {
    return env.is_low() ? PageGrid{2, 3} : PageGrid{1, 7};
}

/// An empty path stands for the list of drives, which lies above their roots on Windows.
files::FolderContents list_folder_or_drives(const std::filesystem::path& folder) {
    return folder.empty() ? files::FolderContents{.folders = files::drives()}
                          : files::list_folder(folder);
}

std::string entry_label(const std::filesystem::path& path) {
    return files::printable(path.has_filename() ? files::name_of(path) : files::to_text(path));
}

class BrowserScreen final : public PagedScreen {
public:
    BrowserScreen(Host host, files::Progress& progress, const session::Wake& wake,
                  std::filesystem::path home, Browse browse)
        : PagedScreen(host, entry_grid), progress_(progress), home_(std::move(home)),
          browse_(std::move(browse)), job_(wake) {
        const std::filesystem::path last =
            files::resolved_path(progress.folder(), progress.settings().browsed_folder);
        open_folder(files::is_folder(last) ? last : home_);
    }

    void advance() override { show_contents(job_.take()); }

    bool key(const KeyPress& press) override {
        const bool goes_up = press.key == "Backspace" && !question_;
        if (goes_up) {
            go_up();
        }
        return goes_up;
    }

    bool act(Command command) override { return dismiss_on_back(question_, command); }

    void lay_out(Page& page) const override {
        page.view.screen = "browse";
        page.view.reading = job_.busy();
        const float scale = env().scale();
        add_header(page, browse_.title);
        Rect area = menu_area(env(), {860, 680});
        add_location_bar(page,
                         cut_top(area, (env().is_narrow() ? 112.0F : 52.0F) * scale, 12 * scale));
        add_footer(page, cut_bottom(area, 56 * scale, 12 * scale));
        cut_page_buttons(page, area, 10);
        for (std::size_t i = first(); i < end(); ++i) {
            add_entry(page, item_box(area, 8 * scale, i), i);
        }
        if (count() == 0 && !job_.busy()) {
            add_empty_list_chimp(page, area, tr("Nothing to choose here"),
                                 contents_.error.empty()
                                     ? tr("This folder has no folders and no .json files.")
                                     : tr("This folder cannot be read."));
        }
        page.prefer(count() == 0 ? "up" : entry_name(first()));
        if (question_) {
            add_question(page, *question_, calling(&BrowserScreen::dismiss_question));
        }
    }

private:
    static std::string entry_name(std::size_t index) { return fmt::format("entry_{}", index + 1); }
    std::size_t count() const { return contents_.folders.size() + contents_.json_files.size(); }
    bool is_saving() const { return !browse_.save_name.empty(); }
    bool is_subfolder(std::size_t index) const { return index < contents_.folders.size(); }

    const std::filesystem::path& entry(std::size_t index) const {
        return is_subfolder(index) ? contents_.folders[index]
                                   : contents_.json_files.at(index - contents_.folders.size());
    }

    void open_folder(const std::filesystem::path& folder) {
        previous_folder_ = std::exchange(folder_, folder);
        contents_ = {};
        set_count(0);
        job_.start([folder](const std::atomic<bool>& /*cancelled*/) {
            return list_folder_or_drives(folder);
        });
        show_contents(take_if_quick(job_));
    }

    bool has_parent() const {
        return !folder_.empty() && (folder_.has_relative_path() || folder_.has_root_name());
    }

    void go_up() {
        if (has_parent()) {
            open_folder(folder_.has_relative_path() ? folder_.parent_path()
                                                    : std::filesystem::path());
        }
    }

    /// Does nothing until the listing is ready. After going up, the folder just left has the focus.
    void show_contents(std::optional<files::FolderContents> contents) {
        if (!contents) {
            return;
        }
        contents_ = std::move(*contents);
        set_count(count());
        const auto previous = std::ranges::find(contents_.folders, previous_folder_);
        const std::size_t index =
            previous == contents_.folders.end()
                ? 0
                : static_cast<std::size_t>(previous - contents_.folders.begin());
        turn_to(index);
        set_focus(entry_name(index));
    }

    void press_entry(std::size_t index) {
        const std::filesystem::path path = entry(index);
        is_subfolder(index) ? open_folder(path) : is_saving() ? save_as(path) : choose(path);
    }

    void save_here() { save_as(files::as_on_disk(folder_ / files::to_path(browse_.save_name))); }

    void save_as(const std::filesystem::path& file) {
        if (!files::is_there(file)) {
            choose(file);
            return;
        }
        question_ = Question{
            tr("That name is taken"),
            tr("{} is in this folder already.", files::in_quotes(files::name_of(file))),
            {{"keep_both", tr("Keep both"), [this, file] { choose(files::unused_path(file)); }},
             {"overwrite", tr("Overwrite"), [this, file] { choose(file); }}}};
    }

    void choose(const std::filesystem::path& path) {
        progress_.set(&files::Settings::browsed_folder,
                      files::stored_path(progress_.folder(), folder_));
        requests().close();
        browse_.chosen(path);
    }

    void ask_for_name() {
        const auto set_name = [this](const std::vector<FormField>& fields) {
            const std::string& typed = fields[0].text;
            const std::size_t stem = files::lower_case(typed).rfind(".json");
            if (!typed.empty()) {
                browse_.save_name = files::to_text(files::json_file_name(typed.substr(0, stem)));
            }
        };
        const std::string stem = files::to_text(files::to_path(browse_.save_name).stem());
        requests().open(Form{
            .screen = "name",
            .title = tr("File name"),
            .fields = {{.name = "name", .caption = tr("Name"), .text = stem, .is_selected = true}},
            .done = set_name});
    }

    void dismiss_question() { question_.reset(); }

    /// In a narrow window the path has a row of its own, under the buttons.
    void add_location_bar(Page& page, Rect bar) const {
        const float gap = 8 * env().scale();
        Rect row = cut_top(bar, button_side * env().scale(), gap);
        page.button({.name = "up",
                     .box = cut_left(row, row.height, gap),
                     .icon = Icon::up,
                     .enabled = has_parent()},
                    calling(&BrowserScreen::go_up), tr("The folder above"));
        page.button(
            {"saves", cut_right(row, 2 * row.height, gap), tr.in_context("folder", "Saves")},
            calling(&BrowserScreen::open_folder, progress_.folder()));
        page.button({"home", cut_right(row, 2 * row.height, gap), tr.in_context("folder", "Home")},
                    calling(&BrowserScreen::open_folder, home_));
        const Rect path = env().is_narrow() ? bar : row;
        page.add(Panel{path, Surface::well, 14 * env().scale()});
        page.add(Label{path.inset(gap), files::printable(files::to_text(folder_)),
                       18 * env().scale(), Tone::cream, Align::left, 2});
    }

    void add_entry(Page& page, Rect row, std::size_t index) const {
        const float scale = env().scale();
        page.button({entry_name(index), row}, calling(&BrowserScreen::press_entry, index));
        cut_left(row, 16 * scale);
        cut_right(row, 16 * scale);
        add_badge(page, row,
                  {is_subfolder(index) ? Icon::folder : Icon::levels, Tone::cream,
                   entry_label(entry(index))},
                  22 * scale);
    }

    void add_footer(Page& page, Rect row) const {
        const float scale = env().scale();
        const bool is_readable = !folder_.empty() && contents_.error.empty();
        if (is_saving()) {
            page.button(
                {.name = "save_here",
                 .box = cut_right(row, (env().is_narrow() ? 160.0F : 200.0F) * scale, 12 * scale),
                 .text = tr("Save here"),
                 .icon = Icon::save,
                 .emphasis = Emphasis::primary,
                 .enabled = is_readable},
                calling(&BrowserScreen::save_here));
            page.button({"file_name", row, files::printable(browse_.save_name), Icon::pencil},
                        calling(&BrowserScreen::ask_for_name));
        } else if (browse_.opens_folders) {
            page.button({.name = "open_folder",
                         .box = cut_right(row, 280 * scale),
                         .text = tr("Open this folder"),
                         .icon = Icon::folder,
                         .emphasis = Emphasis::primary,
                         .enabled = is_readable},
                        calling(&BrowserScreen::choose, folder_));
        }
    }

    files::Progress& progress_;
    std::filesystem::path home_;
    Browse browse_;
    std::filesystem::path folder_;
    std::filesystem::path previous_folder_;
    files::FolderContents contents_;
    session::Job<files::FolderContents> job_;
    std::optional<Question> question_;
};

} // namespace

std::unique_ptr<Screen> make_browser(Host host, files::Progress& progress,
                                     const session::Wake& wake, const std::filesystem::path& home,
                                     const Browse& browse) {
    return std::make_unique<BrowserScreen>(host, progress, wake, home, browse);
}

} // namespace chimp::ui
