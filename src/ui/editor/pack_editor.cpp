#include "editor/editor.hpp"
#include "editor/pack_exporter.hpp"
#include "editor/pack_list.hpp"
#include "kit/paged_screen.hpp"

#include "chimp/edit/pack_document.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/scene_names.hpp"
#include "chimp/files/text.hpp"

#include <deque>
#include <set>
#include <utility>

namespace chimp::ui {
namespace {

constexpr int levels_a_page = 6;

/// After the last scene comes none, and the chapter then takes its turn among them.
std::string scene_after(const std::string& scene) {
    const auto* const found = std::ranges::find(files::scene_names, files::lower_case(scene));
    if (found == files::scene_names.end()) {
        return std::string(files::scene_names.front());
    }
    return found + 1 == files::scene_names.end() ? "" : std::string(*(found + 1));
}

/// The file of the first level that the pack has now and did not have before.
std::filesystem::path added_level(const std::set<std::filesystem::path>& before,
                                  const files::Pack& pack) {
    const auto found = std::ranges::find_if(
        pack.entries, [&](const files::PackEntry& entry) { return !before.contains(entry.path); });
    return found == pack.entries.end() ? std::filesystem::path() : found->path;
}

/// Each press waits until the one before it has been written, and then acts on the list as it is.
class PackEditor final : public PagedScreen {
public:
    PackEditor(Host host, files::Progress& progress, const session::Wake& wake,
               const EditPack& wanted)
        : PagedScreen(host, levels_a_page), progress_(progress), document_(wake), inspector_(wake),
          exporter_(cues().notices, wake) {
        if (wanted.path.empty()) {
            document_.begin_new(progress.folder(), wanted.title, author());
        } else {
            document_.begin_opening(progress.folder(), wanted.path);
            then_ = [this, path = wanted.path] { opened(path); };
        }
    }

    void shown() override {
        if (!document_.folder().empty()) {
            waiting_.emplace_front([this] { document_.begin_reading(); });
            advance();
        }
    }

    void covered() override { inspector_.rest(); }

    void advance() override {
        if (document_.finish()) {
            follow_document();
        }
        if (const std::optional<edit::ExportOutcome> outcome = exporter_.advance()) {
            document_.begin_reading();
            then_ = [this, level = outcome->faulty_level] { choose_file(level); };
        }
        while (!waiting_.empty() && !is_busy() && requests().navigations.empty()) {
            const std::function<void()> next = std::move(waiting_.front());
            waiting_.pop_front();
            next();
        }
        inspector_.advance();
    }

    bool act(Command command) override {
        if (exporter_.dialog()) {
            if (command.action == Action::back) {
                exporter_.dismiss();
            }
            return !steers(command.action);
        }
        if (command.repeat || (command.action != Action::undo && command.action != Action::back)) {
            return false;
        }
        queued(command.action == Action::undo ? &PackEditor::undo_deletion
                                              : &PackEditor::leave)(*this);
        return true;
    }

    void lay_out(Page& page) const override {
        page.view.screen = "pack";
        page.view.working = inspector_.working() || exporter_.is_running();
        page.view.saving = document_.is_busy() || (!waiting_.empty() && !exporter_.dialog());
        const float scale = env().scale();
        const float gap = 12 * scale;
        add_heading(page);
        Rect area = menu_area(env(), env().is_tall() ? Size{760, 1200} : Size{1160, 700});
        add_tools(page, env().is_tall() ? cut_bottom(area, 236 * scale, gap)
                                        : cut_right(area, 230 * scale, 2 * gap));
        if (!pack().entries.empty()) {
            add_list(page, area);
        } else if (!document_.is_busy()) {
            add_musing_chimp(page, area, "No levels here yet",
                             "Add one, and it opens in the editor.");
        }
        page.prefer(pack().entries.empty() ? "add" : row_name(chosen_));
        if (const std::optional<Question> dialog = exporter_.dialog()) {
            constexpr Seconds between_counts = 0.1;
            page.view.wake_at(exporter_.is_running() ? env().now + between_counts : never);
            add_question(page, *dialog, calling(&PackEditor::dismiss_dialog));
        }
    }

private:
    using Method = void (PackEditor::*)();

    static std::string row_name(std::size_t index) { return fmt::format("level_{}", index + 1); }
    const files::Pack& pack() const { return document_.pack(); }
    bool is_busy() const { return document_.is_busy() || exporter_.dialog(); }
    std::string author() const { return files::printable(progress_.settings().author); }

    /// Empty if the pack has no levels.
    std::filesystem::path chosen_file() const {
        return pack().entries.empty() ? std::filesystem::path() : pack().entries[chosen_].path;
    }

    const files::Chapter& chosen_chapter() const {
        return pack().chapters.at(pack().entries.at(chosen_).chapter);
    }

    static Handler queued(Method method) {
        return [method](Screen& screen) {
            auto& editor = static_cast<PackEditor&>(screen);
            editor.waiting_.emplace_back([&editor, method] { (editor.*method)(); });
        };
    }

    /// The same for a tool that needs a level, as the last may be deleted while it waits.
    static Handler queued_for_level(Method method) {
        return [method](Screen& screen) {
            auto& editor = static_cast<PackEditor&>(screen);
            editor.waiting_.emplace_back([&editor, method] {
                if (!editor.pack().entries.empty()) {
                    (editor.*method)();
                }
            });
        };
    }

    void add_heading(Page& page) const {
        const float right = add_header_buttons(
            page, {{{.name = "write_file", .text = "Write as one file", .icon = Icon::save},
                    queued(&PackEditor::write_file)},
                   {{.name = "save_as", .text = "Save as", .icon = Icon::copy},
                    queued(&PackEditor::save_as)},
                   {{.name = "open", .text = "Open", .icon = Icon::levels},
                    queued(&PackEditor::open_another)},
                   {{.name = "show_folder", .icon = Icon::folder},
                    calling(&PackEditor::show_folder, document_.folder()),
                    "Show the folder"},
                   {{.name = "details", .text = "Title", .icon = Icon::pencil},
                    queued(&PackEditor::ask_for_details)}});
        add_back_button(page, queued(&PackEditor::leave));
        add_title(page, pack().name, "", right);
        add_byline(page, pack().author);
    }

    void add_list(Page& page, Rect area) const {
        const float scale = env().scale();
        add_difficulty_curve(page, cut_top(area, 92 * scale, 12 * scale), pack(), inspector_,
                             chosen_);
        add_page_buttons(page, cut_bottom(area, 52 * scale, 12 * scale).centre());
        for (std::size_t i = first(); i < end(); ++i) {
            const Rect row =
                grid_box(area, 1, levels_a_page, 8 * scale, static_cast<int>(i - first()));
            page.button({.name = row_name(i),
                         .box = row,
                         .emphasis = i == chosen_ ? Emphasis::selected : Emphasis::plain},
                        calling(&PackEditor::press_row, i));
            add_level_row(page, row, pack(), i, inspector_.summary(i), i == chosen_);
        }
    }

    void add_tools(Page& page, Rect box) const {
        const bool has_level = !pack().entries.empty();
        const bool has_draft = has_level && pack().entries[chosen_].reading.draft;
        const bool tall = env().is_tall();
        box.height = std::min(box.height, 656 * env().scale());
        int slot = 0;
        const auto add = [&](const char* name, const std::string& text, Icon icon, bool enabled,
                             Handler press) {
            const Rect place =
                grid_box(box, tall ? 3 : 1, tall ? 4 : 10, 10 * env().scale(), slot++);
            page.button(
                {.name = name, .box = place, .text = text, .icon = icon, .enabled = enabled},
                std::move(press));
        };
        const std::string scene = has_level && !chosen_chapter().scene.empty()
                                      ? fmt::format("Scene: {}", chosen_chapter().scene)
                                      : "Scene";
        add("add", "Add a level", Icon::plus, true, queued(&PackEditor::ask_for_new_level));
        add("edit", "Edit", Icon::pencil, has_level, queued_for_level(&PackEditor::edit_level));
        add("duplicate", "Duplicate", Icon::copy, has_draft,
            queued_for_level(&PackEditor::duplicate));
        add("earlier", "Earlier", Icon::up, has_level, queued_for_level(&PackEditor::move_earlier));
        add("later", "Later", Icon::down, has_level, queued_for_level(&PackEditor::move_later));
        add("rename", "Rename", Icon::page, has_draft, queued_for_level(&PackEditor::ask_for_name));
        add("chapter", "Chapter", Icon::levels, has_level,
            queued_for_level(&PackEditor::ask_for_chapter));
        add("scene", scene, Icon::wand, has_level, queued_for_level(&PackEditor::change_scene));
        add("delete", "Delete", Icon::cross, has_level,
            queued_for_level(&PackEditor::delete_level));
        add("undo", "Undo delete", Icon::undo, document_.can_restore_level(),
            queued(&PackEditor::undo_deletion));
    }

    void opened(const std::filesystem::path& wanted) {
        if (document_.folder() != wanted) {
            cues().notices.remark(files::printable(fmt::format(
                "You are editing your own copy, in {}", files::to_text(document_.folder()))));
        } else if (!pack().errors.empty()) {
            cues().notices.add(files::describe(files::manifest_name, pack().errors.front()));
        }
    }

    void follow_document() {
        const std::function<void()> then = std::exchange(then_, {});
        if (document_.folder().empty()) {
            cues().notices.add(
                fmt::format("The pack cannot be edited: {}.", document_.error().value()));
            waiting_.clear();
            leave();
            return;
        }
        inspector_.follow(pack());
        set_count(pack().entries.size());
        choose(pack().index_of(chosen_file_).value_or(chosen_));
        if (pack().error.empty()) {
            progress_.link_to_library(document_.folder(), pack().name);
        }
        if (document_.error()) {
            // The presses that wait were made in the belief that this one would work.
            waiting_.clear();
            cues().notices.remark(
                fmt::format("That could not be done to the pack: {}.", *document_.error()));
        } else if (then) {
            then();
        }
    }

    void choose(std::size_t index) {
        chosen_ = std::min(index, std::max<std::size_t>(pack().entries.size(), 1) - 1);
        chosen_file_ = chosen_file();
        turn_to(chosen_);
    }

    void choose_file(const std::filesystem::path& file) {
        choose(pack().index_of(file).value_or(chosen_));
    }

    void press_row(std::size_t index) {
        waiting_.emplace_back([this, file = pack().entries.at(index).path] {
            file == chosen_file() ? edit_level() : choose_file(file);
        });
    }

    /// `then` follows once it is written.
    void change(const edit::PackChange& what, const std::function<void()>& then = {}) {
        waiting_.emplace_front([this, what, then] {
            document_.begin(what);
            then_ = then;
        });
    }

    /// The same for a change that adds a level, which is then the chosen one.
    void add_level(const edit::PackChange& what, const std::function<void()>& then = {}) {
        std::set<std::filesystem::path> before;
        for (const files::PackEntry& entry : pack().entries) {
            before.insert(entry.path);
        }
        change(what, [this, before, then] {
            choose_file(added_level(before, pack()));
            if (then) {
                then();
            }
        });
    }

    void ask(const char* title, FormField field,
             const std::function<void(const std::string&)>& take) {
        field.is_selected = true;
        requests().open(
            Form{.screen = "name",
                 .title = title,
                 .fields = {field},
                 .done = [take](const std::vector<FormField>& fields) { take(fields[0].text); }});
    }

    void ask_for_new_level() {
        ask("New level", {"name", "Name"}, [this](const std::string& name) {
            add_level(
                edit::add_level(chosen_file(), name.empty() ? edit::stand_in_name : name, author()),
                [this] { queued_for_level (&PackEditor::edit_level)(*this); });
        });
    }

    void ask_for_name() {
        const std::string old = pack().entries[chosen_].title();
        ask("Rename", {"name", "Name", old}, [this, old](const std::string& name) {
            if (!name.empty() && name != old) {
                change(edit::rename_level(chosen_file(), name));
            }
        });
    }

    void ask_for_chapter() {
        ask("Chapter",
            {"name", "A chapter begins at this level, unless its name is empty",
             edit::begins_chapter(pack(), chosen_) ? chosen_chapter().name : ""},
            [this](const std::string& name) { change(edit::name_chapter(chosen_file(), name)); });
    }

    /// Only what was typed over is written, as another editor may have changed the rest.
    void ask_for_details() {
        const auto take = [this](const std::vector<FormField>& fields) {
            const auto if_changed = [](const std::string& typed, const std::string& shown) {
                return typed == shown ? std::nullopt : std::optional(typed);
            };
            const std::optional<std::string> new_author = if_changed(fields[1].text, pack().author);
            if (new_author) {
                progress_.set(&files::Settings::author, *new_author);
            }
            change(edit::set_details(if_changed(fields[0].text, pack().name), new_author));
        };
        requests().open(
            Form{.screen = "details",
                 .title = "About this pack",
                 .fields = {{"title", "Title", pack().name}, {"author", "Author", pack().author}},
                 .done = take});
    }

    void leave() { requests().close(); }
    void dismiss_dialog() { exporter_.dismiss(); }
    void edit_level() { requests().open(EditLevel{.file = chosen_file(), .is_in_pack = true}); }
    void duplicate() { add_level(edit::duplicate_level(chosen_file())); }
    void move_earlier() { change(edit::move_level(chosen_file(), false)); }
    void move_later() { change(edit::move_level(chosen_file(), true)); }
    void write_file() { exporter_.begin({document_.folder()}); }

    void change_scene() {
        change(edit::set_scene(chosen_file(), scene_after(chosen_chapter().scene)));
    }

    void delete_level() {
        change(edit::delete_level(chosen_file()), [this, name = pack().entries[chosen_].title()] {
            cues().notices.remark(
                fmt::format("Deleted {}. Undo delete brings it back.", files::in_quotes(name)));
        });
    }

    void undo_deletion() {
        if (document_.can_restore_level()) {
            add_level(edit::restore_level());
        }
    }

    void save_as() {
        const auto write = [this](const std::filesystem::path& file) {
            waiting_.emplace_back([this, file] {
                exporter_.begin({document_.folder(), file, true});
            });
        };
        requests().open(Browse{.title = "Save as one file",
                               .save_name = files::to_text(files::json_file_name(pack().name)),
                               .chosen = write});
    }

    void open_another() {
        const auto open = [this](const std::filesystem::path& path) {
            requests().replace(
                editing(files::open_source(files::to_text(path), files::Arrival::named)));
        };
        requests().open(Browse{.title = "Open a pack", .opens_folders = true, .chosen = open});
    }

    files::Progress& progress_;
    edit::PackDocument document_;
    edit::PackInspector inspector_;
    PackExporter exporter_;
    std::size_t chosen_ = 0;
    std::filesystem::path chosen_file_; ///< The choice stays with it when the list changes.
    std::deque<std::function<void()>> waiting_;
    std::function<void()> then_; ///< Follows what the document is doing, if that goes well.
};

} // namespace

std::unique_ptr<Screen> make_pack_editor(Host host, files::Progress& progress,
                                         const session::Wake& wake, const EditPack& wanted) {
    return std::make_unique<PackEditor>(host, progress, wake, wanted);
}

} // namespace chimp::ui
