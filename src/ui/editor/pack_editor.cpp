#include "editor/editor.hpp"
#include "editor/editor_labels.hpp"
#include "editor/pack_exporter.hpp"
#include "editor/pack_list.hpp"
#include "editor/press_queue.hpp"
#include "kit/paged_screen.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/scene_names.hpp"
#include "chimp/files/text.hpp"

#include <set>

namespace chimp::ui {
namespace {

/// The tools are a column in a roomy, wide window, and otherwise a grid of this height.
constexpr float tool_grid_height = 236;

PageGrid level_row_grid(const Environment& env) {
    // The header, the curve and the page buttons take this much, with any tools under them.
    const float taken = env.is_low() ? 195 : 235 + tool_grid_height;
    return {1, env.is_compact() ? rows_that_fit(env, 64, taken) : 6};
}

/// Takes the room for the tools off the area.
Rect cut_tools(const Environment& env, Rect& area) {
    const float gap = spacing(env, 12);
    if (env.is_tall()) {
        return cut_bottom(area, tool_grid_height * env.scale(), gap);
    }
    return cut_right(
        area, env.is_low() ? 0.46F * area.width : text_room(env, 230, 0.3F * area.width), 2 * gap);
}

/// After the last scene comes the empty name, which leaves a chapter with its default scene.
std::string scene_after(const std::string& scene) {
    const auto& names = files::scene_names;
    const auto index = static_cast<std::size_t>(std::ranges::find(names, files::lower_case(scene)) -
                                                names.begin());
    const std::size_t following = wrapped_step(index, 1, names.size() + 1);
    return following < names.size() ? std::string(names[following]) : "";
}

/// A name that is not one of the game's scenes is shown as it was typed in pack.json.
std::string scene_button_text(const i18n::Translator& tr, const std::string& scene) {
    const std::optional<Scene> known = scene_named(files::lower_case(scene));
    return scene.empty() ? tr("Scene") : tr("Scene: {}", known ? tr(label(*known)) : scene);
}

/// Returns the file of the first level that the pack has now and did not have before.
std::filesystem::path added_level(const std::set<std::filesystem::path>& before,
                                  const files::Pack& pack) {
    const auto found = std::ranges::find_if(
        pack.entries, [&](const files::PackEntry& entry) { return !before.contains(entry.path); });
    return found == pack.entries.end() ? std::filesystem::path() : found->path;
}

class PackEditor final : public PagedScreen {
public:
    PackEditor(Host host, files::Progress& progress, const session::Wake& wake,
               const EditPack& wanted)
        : PagedScreen(host, level_row_grid), progress_(progress), document_(tr, wake),
          analyser_(wake), exporter_(host, wake) {
        if (wanted.path.empty()) {
            document_.begin_new(progress.folder(), wanted.title, author());
        } else {
            document_.begin_opening(progress.folder(), wanted.path);
            presses_.on_success([this, path = wanted.path] { on_opened(path); });
        }
    }

    void shown() override {
        if (!document_.folder().empty()) {
            presses_.add_reload();
            advance();
        }
    }

    std::optional<Scene> scene() const override {
        return scene_named(pack().entries.empty() ? "" : files::lower_case(chosen_chapter().scene));
    }

    bool is_calmed() const override { return true; }

    void covered() override { analyser_.pause(); }

    void advance() override {
        if (document_.finish()) {
            on_operation_ended();
        }
        if (const std::optional<edit::ExportOutcome> outcome = exporter_.advance()) {
            document_.begin_reading();
            presses_.on_success([this, level = outcome->faulty_level] { choose_file(level); });
        }
        presses_.run([this] { return exporter_.dialog() || !requests().navigations.empty(); });
        analyser_.advance();
    }

    bool act(Command command) override {
        if (exporter_.dialog()) {
            if (command.action == Action::back) {
                exporter_.cancel_and_dismiss();
            }
            return !is_navigation(command.action);
        }
        if (command.repeat || (command.action != Action::undo && command.action != Action::back)) {
            return false;
        }
        enqueue(command.action == Action::undo ? &PackEditor::undo_deletion : &PackEditor::leave);
        return true;
    }

    void lay_out(Page& page) const override {
        page.view.screen = "pack";
        page.view.working = analyser_.working() || exporter_.is_running();
        page.view.saving = document_.is_busy() || (!presses_.empty() && !exporter_.dialog());
        add_top_row(page);
        Rect area = area_under_byline(env(), env().is_tall() ? Size{760, 1200} : Size{1160, 700});
        add_tools(page, cut_tools(env(), area));
        if (!pack().entries.empty()) {
            add_list(page, area);
        } else if (!document_.is_busy()) {
            add_empty_list_chimp(page, area, tr("No levels here yet"),
                                 tr("Add one, and it opens in the editor."));
        }
        page.prefer(pack().entries.empty() ? "add" : row_name(chosen_));
        if (const std::optional<Question> dialog = exporter_.dialog()) {
            constexpr Seconds progress_interval = 0.1;
            page.view.wake_at(exporter_.is_running() ? env().now + progress_interval : never);
            add_question(page, *dialog, calling(&PackEditor::dismiss_dialog));
        }
    }

private:
    using Method = void (PackEditor::*)();

    static std::string row_name(std::size_t index) { return fmt::format("level_{}", index + 1); }
    const files::Pack& pack() const { return document_.pack(); }
    std::string author() const { return files::printable(progress_.settings().author); }

    std::filesystem::path chosen_file() const {
        return pack().entries.empty() ? std::filesystem::path() : pack().entries[chosen_].path;
    }

    const files::Chapter& chosen_chapter() const {
        return pack().chapters.at(pack().entries.at(chosen_).chapter);
    }

    static Handler queued(Method method) { return calling(&PackEditor::enqueue, method); }
    void enqueue(Method method) { presses_.add(std::bind_front(method, this)); }

    /// The press does nothing if the pack's last level is deleted while it waits in the queue.
    void enqueue_for_level(Method method) {
        presses_.add([this, method] {
            if (!pack().entries.empty()) {
                (this->*method)();
            }
        });
    }

    std::vector<HeaderButton> header_buttons() const {
        std::vector<HeaderButton> buttons;
        const auto add = [&](const char* name, const std::string& text, Icon icon, Method method) {
            buttons.push_back({{.name = name, .text = text, .icon = icon}, queued(method)});
        };
        const Platform& platform = env().platform;
        if (platform.is_browser()) {
            add("write_file", tr("Write as one file"), Icon::save, &PackEditor::save_as);
            add("write_page", tr("Write as a web page"), Icon::globe, &PackEditor::write_page);
        } else {
            add("write_file", tr("Write as one file"), Icon::save, &PackEditor::write_file);
            add("save_as", tr("Save as"), Icon::copy, &PackEditor::save_as);
        }
        if (!platform.web_address.empty()) {
            add("copy_link", tr("Copy link"), Icon::link, &PackEditor::copy_pack_link);
        }
        add("open", tr("Open"), Icon::levels, &PackEditor::open_another);
        if (!platform.is_browser()) {
            buttons.push_back({{.name = "show_folder", .icon = Icon::folder},
                               calling(&PackEditor::show_folder, document_.folder()),
                               tr("Show the folder")});
        }
        add("details", tr("Title"), Icon::pencil, &PackEditor::ask_for_details);
        return buttons;
    }

    void add_top_row(Page& page) const {
        const float right = add_header_buttons(page, header_buttons());
        add_back_button(page, queued(&PackEditor::leave));
        add_heading(page, {pack().name, "", pack().author}, right);
    }

    void add_list(Page& page, Rect area) const {
        const float scale = env().scale();
        add_difficulty_curve(
            page, cut_top(area, (env().is_compact() ? 54.0F : 92.0F) * scale, spacing(env(), 12)),
            pack(), analyser_, chosen_);
        add_page_buttons(page, cut_bottom(area, button_side * scale, spacing(env(), 12)).centre());
        for (std::size_t i = first(); i < end(); ++i) {
            const Rect row = item_box(area, (env().is_compact() ? 5.0F : 8.0F) * scale, i);
            page.button({.name = row_name(i),
                         .box = row,
                         .emphasis = i == chosen_ ? Emphasis::selected : Emphasis::plain},
                        calling(&PackEditor::press_row, i));
            add_level_row(page, row, pack(), i, places_.at(i), analyser_.summary(i), i == chosen_);
        }
    }

    void add_tools(Page& page, Rect box) const {
        const bool has_level = !pack().entries.empty();
        const bool has_draft = has_level && pack().entries[chosen_].reading.draft;
        const bool is_side = has_level && pack().entries[chosen_].is_side;
        const bool is_column = !env().is_tall() && !env().is_low();
        box.height = std::min(box.height, (is_column ? 656 : tool_grid_height) * env().scale());
        int slot = 0;
        const auto add = [&](const char* name, const std::string& text, Icon icon, bool enabled,
                             Handler press) {
            const Rect place =
                grid_box(box, is_column ? 1 : 3, is_column ? 11 : 4, 8 * env().scale(), slot++);
            page.button(
                {.name = name, .box = place, .text = text, .icon = icon, .enabled = enabled},
                std::move(press));
        };
        const auto add_for_level = [&](const char* name, const std::string& text, Icon icon,
                                       Method method, bool enabled = true) {
            add(name, text, icon, has_level && enabled,
                calling(&PackEditor::enqueue_for_level, method));
        };
        const std::string scene = scene_button_text(tr, has_level ? chosen_chapter().scene : "");
        add("add", tr("Add a level"), Icon::plus, true, queued(&PackEditor::ask_for_new_level));
        add_for_level("edit", tr("Edit"), Icon::pencil, &PackEditor::edit_level);
        add_for_level("duplicate", tr("Duplicate"), Icon::copy, &PackEditor::duplicate, has_draft);
        add_for_level("earlier", tr.in_context("move a level", "Earlier"), Icon::up,
                      &PackEditor::move_earlier);
        add_for_level("later", tr.in_context("move a level", "Later"), Icon::down,
                      &PackEditor::move_later);
        add_for_level("rename", tr("Rename"), Icon::page, &PackEditor::ask_for_name, has_draft);
        add_for_level("chapter", tr("Chapter"), Icon::levels, &PackEditor::ask_for_chapter,
                      !is_side || edit::begins_chapter(pack(), chosen_));
        add_for_level("side", is_side ? tr("To main trail") : tr("To side trail"), Icon::banana,
                      &PackEditor::toggle_side);
        add_for_level("scene", scene, Icon::wand, &PackEditor::change_scene);
        add_for_level("delete", tr("Delete"), Icon::cross, &PackEditor::delete_level);
        add("undo", tr("Undo delete"), Icon::undo, document_.can_restore_level(),
            queued(&PackEditor::undo_deletion));
    }

    void on_opened(const std::filesystem::path& wanted) {
        if (document_.folder() != wanted) {
            cues().notices.remark(
                tr("You are editing your own copy, in {}", env().shown_path(document_.folder())));
        } else if (!pack().errors.empty()) {
            cues().notices.add(files::describe(files::manifest_name, pack().errors.front()));
        }
    }

    void on_operation_ended() {
        if (document_.folder().empty()) {
            cues().notices.add(
                tr("The pack cannot be edited: {}.", document_.last_error().value()));
            presses_.finish_operation();
            leave();
            return;
        }
        analyser_.set_pack(pack());
        places_ = files::level_places(pack());
        set_count(pack().entries.size());
        choose_file(chosen_file_);
        if (pack().error.empty()) {
            progress_.link_to_library(document_.folder(), pack().name);
        }
        if (document_.last_error()) {
            cues().notices.remark(
                tr("That could not be done to the pack: {}.", *document_.last_error()));
        }
        presses_.finish_operation();
    }

    /// If the file is not in the pack, the selection keeps its row, or moves to the last one.
    void choose_file(const std::filesystem::path& file) {
        const std::size_t last_row = std::max<std::size_t>(pack().entries.size(), 1) - 1;
        chosen_ = pack().index_of(file).value_or(std::min(chosen_, last_row));
        chosen_file_ = chosen_file();
        turn_to(chosen_);
    }

    void press_row(std::size_t index) {
        presses_.add([this, file = pack().entries.at(index).path] {
            file == chosen_file() ? edit_level() : choose_file(file);
        });
    }

    /// Queues a change that adds a level, and selects that level once it has been written.
    void add_level(const edit::PackChange& change, const std::function<void()>& then = {}) {
        std::set<std::filesystem::path> before;
        for (const files::PackEntry& entry : pack().entries) {
            before.insert(entry.path);
        }
        presses_.add_change(change, [this, before, then] {
            choose_file(added_level(before, pack()));
            if (then) {
                then();
            }
        });
    }

    void ask_for_text(const std::string& title, FormField field,
                      const std::function<void(const std::string&)>& on_done) {
        field.is_selected = true;
        requests().open(Form{
            .screen = "name",
            .title = title,
            .fields = {field},
            .done = [on_done](const std::vector<FormField>& fields) { on_done(fields[0].text); }});
    }

    void ask_for_new_level() {
        ask_for_text(tr("New level"), {"name", tr("Name")}, [this](const std::string& name) {
            add_level(edit::add_level(chosen_file(),
                                      name.empty() ? tr(edit::default_level_name) : name, author()),
                      [this] { enqueue_for_level(&PackEditor::edit_level); });
        });
    }

    void ask_for_name() {
        const std::string old = pack().entries[chosen_].title();
        ask_for_text(tr("Rename"), {"name", tr("Name"), old}, [this, old](const std::string& name) {
            if (!name.empty() && name != old) {
                presses_.add_change(edit::rename_level(chosen_file(), name));
            }
        });
    }

    void ask_for_chapter() {
        ask_for_text(tr("Chapter"),
                     {"name", tr("A chapter begins at this level, unless its name is empty"),
                      edit::begins_chapter(pack(), chosen_) ? chosen_chapter().name : ""},
                     [this](const std::string& name) {
                         presses_.add_change(edit::name_chapter(chosen_file(), name));
                     });
    }

    /// Only the fields that were edited are written, as another editor may have changed the rest.
    void ask_for_details() {
        const auto on_done = [this](const std::vector<FormField>& fields) {
            const auto if_changed = [](const std::string& typed, const std::string& shown) {
                return typed == shown ? std::nullopt : std::optional(typed);
            };
            const std::optional<std::string> new_author = if_changed(fields[1].text, pack().author);
            if (new_author) {
                progress_.set(&files::Settings::author, *new_author);
            }
            presses_.add_change(
                edit::set_details(if_changed(fields[0].text, pack().name), new_author));
        };
        requests().open(Form{.screen = "details",
                             .title = tr("About this pack"),
                             .fields = {{"title", tr("Title"), pack().name},
                                        {"author", tr("Author"), pack().author}},
                             .done = on_done});
    }

    void leave() { requests().close(); }
    void dismiss_dialog() { exporter_.cancel_and_dismiss(); }
    void edit_level() { requests().open(EditLevel{.file = chosen_file(), .is_in_pack = true}); }
    void duplicate() { add_level(edit::duplicate_level(tr, chosen_file())); }
    void move_earlier() { presses_.add_change(edit::move_level(chosen_file(), false)); }
    void move_later() { presses_.add_change(edit::move_level(chosen_file(), true)); }
    void toggle_side() { presses_.add_change(edit::toggle_side(chosen_file())); }
    void write_file() { exporter_.begin({document_.folder()}); }
    void write_page() { exporter_.begin({document_.folder()}, Delivery::page); }
    void copy_pack_link() { exporter_.begin({document_.folder()}, Delivery::link); }

    void change_scene() {
        presses_.add_change(edit::set_scene(chosen_file(), scene_after(chosen_chapter().scene)));
    }

    void delete_level() {
        presses_.add_change(edit::delete_level(chosen_file()),
                            [this, name = pack().entries[chosen_].title()] {
                                cues().notices.remark(tr("Deleted {}. Undo delete brings it back.",
                                                         files::in_quotes(name)));
                            });
    }

    void undo_deletion() {
        if (document_.can_restore_level()) {
            add_level(edit::restore_level());
        }
    }

    void save_as() {
        const auto write = [this](const std::filesystem::path& file) {
            presses_.add([this, file] { exporter_.begin({document_.folder(), file, true}); });
        };
        requests().open(Browse{.title = tr("Save as one file"),
                               .save_name = files::to_text(files::json_file_name(pack().name)),
                               .chosen = write});
    }

    void open_another() {
        const auto open = [this](const std::filesystem::path& path) {
            requests().replace(
                editing(files::open_source(files::to_text(path), files::InputChannel::named)));
        };
        requests().open(Browse{.title = tr("Open a pack"), .opens_folders = true, .chosen = open});
    }

    files::Progress& progress_;
    edit::PackDocument document_;
    edit::PackAnalyser analyser_;
    PackExporter exporter_;
    std::vector<files::LevelPlace> places_;
    std::size_t chosen_ = 0;
    std::filesystem::path chosen_file_; ///< The selection follows this file if the list changes.
    PressQueue presses_{document_};
};

} // namespace

std::unique_ptr<Screen> make_pack_editor(Host host, files::Progress& progress,
                                         const session::Wake& wake, const EditPack& wanted) {
    return std::make_unique<PackEditor>(host, progress, wake, wanted);
}

} // namespace chimp::ui
