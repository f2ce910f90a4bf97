#include "editor/editor.hpp"
#include "editor/pack_list.hpp"
#include "kit/paged_screen.hpp"

#include "chimp/edit/pack_document.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"

#include <utility>

namespace chimp::ui {
namespace {

constexpr int levels_a_page = 6;

std::filesystem::path path_to_open(const EditPack& wanted, const files::Progress& progress) {
    return wanted.path.empty()
               ? modes::pack_path(files::unused_path(
                     progress.my_packs() / files::to_path(files::safe_file_name(wanted.title))))
               : wanted.path;
}

class PackEditor final : public PagedScreen {
public:
    PackEditor(Host host, files::Progress& progress, const session::Wake& wake,
               const EditPack& wanted)
        : PagedScreen(host, levels_a_page), progress_(progress),
          document_(path_to_open(wanted, progress), modes::pack_path(progress.my_packs()), wake),
          inspector_(wake) {
        then_ = [this, wanted] { opened(wanted); };
    }

    void shown() override {
        if (!document_.is_busy()) {
            document_.begin_reading();
        }
    }

    void covered() override { inspector_.rest(); }

    void advance() override {
        if (document_.finish()) {
            follow_document();
        }
        inspector_.advance();
    }

    bool act(Command command) override {
        const bool undoes =
            command.action == Action::undo && !deletions_.empty() && !command.repeat;
        if (undoes && !document_.is_busy()) {
            undo_deletion();
        }
        return undoes;
    }

    void lay_out(Page& page) const override {
        page.view.screen = "pack";
        page.view.working = inspector_.working();
        page.view.saving = document_.is_busy();
        const float scale = env().scale();
        const float gap = 12 * scale;
        add_header(
            page, pack().name, "",
            add_header_buttons(
                page, {{{.name = "write_file", .text = "Write as one file", .icon = Icon::save},
                        when_idle(&PackEditor::write_file)},
                       {{.name = "details", .text = "Title", .icon = Icon::pencil},
                        when_idle(&PackEditor::ask_for_details)}}));
        add_byline(page, pack().author);
        Rect area = menu_area(env(), env().is_tall() ? Size{760, 1200} : Size{1160, 700});
        add_tools(page, env().is_tall() ? cut_bottom(area, 176 * scale, gap)
                                        : cut_right(area, 230 * scale, 2 * gap));
        if (pack().entries.empty()) {
            add_musing_chimp(page, area, "No levels here yet",
                             "Add one, and it opens in the editor.");
            page.prefer("add");
            return;
        }
        add_difficulty_curve(page, cut_top(area, 92 * scale, gap), pack(), inspector_, chosen_);
        add_page_buttons(page, cut_bottom(area, 52 * scale, gap).centre());
        for (std::size_t i = first(); i < end(); ++i) {
            const Rect row =
                grid_box(area, 1, levels_a_page, 8 * scale, static_cast<int>(i - first()));
            page.button({.name = row_name(i),
                         .box = row,
                         .emphasis = i == chosen_ ? Emphasis::selected : Emphasis::plain},
                        calling(&PackEditor::press_row, i));
            add_level_row(page, row, pack(), i, inspector_.summary(i), i == chosen_);
        }
        page.prefer(row_name(chosen_));
    }

private:
    using Method = void (PackEditor::*)();

    static std::string row_name(std::size_t index) { return fmt::format("level_{}", index + 1); }
    const files::Pack& pack() const { return document_.pack(); }

    /// A press that comes while a change is being written is about a list that is out of date.
    static Handler when_idle(Method method) {
        return [method](Screen& screen) {
            if (auto& editor = static_cast<PackEditor&>(screen); !editor.document_.is_busy()) {
                (editor.*method)();
            }
        };
    }

    void add_tools(Page& page, Rect box) const {
        const bool has_level = !pack().entries.empty();
        const bool has_draft = has_level && pack().entries[chosen_].reading.draft;
        const bool tall = env().is_tall();
        box.height = std::min(box.height, 590 * env().scale());
        int slot = 0;
        const auto add = [&](const char* name, const char* text, Icon icon, bool enabled,
                             Method method) {
            const Rect place =
                grid_box(box, tall ? 3 : 1, tall ? 3 : 9, 10 * env().scale(), slot++);
            page.button(
                {.name = name, .box = place, .text = text, .icon = icon, .enabled = enabled},
                when_idle(method));
        };
        add("add", "Add a level", Icon::plus, true, &PackEditor::ask_for_new_level);
        add("edit", "Edit", Icon::pencil, has_level, &PackEditor::edit_level);
        add("duplicate", "Duplicate", Icon::copy, has_draft, &PackEditor::duplicate);
        add("earlier", "Earlier", Icon::up, has_level, &PackEditor::move_earlier);
        add("later", "Later", Icon::down, has_level, &PackEditor::move_later);
        add("rename", "Rename", Icon::page, has_draft, &PackEditor::ask_for_name);
        add("chapter", "Chapter", Icon::levels, has_level, &PackEditor::ask_for_chapter);
        add("delete", "Delete", Icon::cross, has_level, &PackEditor::delete_level);
        add("undo", "Undo delete", Icon::undo, !deletions_.empty(), &PackEditor::undo_deletion);
    }

    void opened(const EditPack& wanted) {
        if (wanted.path.empty()) {
            change(edit::set_title(wanted.title, author()), 0);
        } else if (document_.folder() != wanted.path) {
            cues().notices.remark(files::printable(
                fmt::format("You are editing a copy, in {}", files::to_text(document_.folder()))));
        } else if (!pack().errors.empty()) {
            cues().notices.add(files::describe(files::manifest_name, pack().errors.front()));
        }
    }

    void follow_document() {
        inspector_.follow(pack());
        set_count(pack().entries.size());
        choose(chosen_);

        if (pack().error.empty()) {
            progress_.add_to_library(files::to_text(document_.folder()), pack().name);
        }
        const std::function<void()> then = std::exchange(then_, {});
        if (document_.error()) {
            cues().notices.remark(
                fmt::format("That could not be done to the pack: {}.", *document_.error()));
        } else if (then) {
            then();
        }
    }

    void choose(std::size_t index) {
        chosen_ = std::min(index, std::max<std::size_t>(pack().entries.size(), 1) - 1);
        turn_to(chosen_);
    }

    void press_row(std::size_t index) { index == chosen_ ? edit_level() : choose(index); }

    /// Once it is written, the level at `index` is chosen and `then` follows.
    void change(const edit::PackChange& what, std::size_t index,
                const std::function<void()>& then = {}) {
        document_.begin(what);
        then_ = [this, index, then] {
            choose(index);
            if (then) {
                then();
            }
        };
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
            const std::size_t index = pack().entries.empty() ? 0 : chosen_ + 1;
            change(edit::add_level(index, name.empty() ? edit::stand_in_name : name, author()),
                   index, [this] { edit_level(); });
        });
    }

    void ask_for_name() {
        ask("Rename", {"name", "Name", pack().entries[chosen_].title()},
            [this](const std::string& name) {
                if (!name.empty() && name != pack().entries[chosen_].title()) {
                    change(edit::rename_level(chosen_, name), chosen_);
                }
            });
    }

    void ask_for_chapter() {
        const std::string& own = pack().chapters[pack().entries[chosen_].chapter].name;
        ask("Chapter",
            {"name", "A chapter begins at this level, unless its name is empty",
             edit::begins_chapter(pack(), chosen_) ? own : ""},
            [this](const std::string& name) {
                change(edit::name_chapter(chosen_, name), chosen_);
            });
    }

    void ask_for_details() {
        const auto take = [this](const std::vector<FormField>& fields) {
            if (fields[1].text != pack().author) {
                progress_.set(&files::Settings::author, fields[1].text);
            }
            change(edit::set_title(fields[0].text, fields[1].text), chosen_);
        };
        requests().open(
            Form{.screen = "details",
                 .title = "About this pack",
                 .fields = {{"title", "Title", pack().name}, {"author", "Author", pack().author}},
                 .done = take});
    }

    std::string author() const { return files::printable(progress_.settings().author); }
    void edit_level() {
        requests().open(EditLevel{.file = pack().entries[chosen_].path, .is_in_pack = true});
    }
    void duplicate() { change(edit::duplicate_level(chosen_), chosen_ + 1); }
    void move_earlier() { move(false); }
    void move_later() { move(true); }

    void move(bool later) {
        change(edit::move_level(chosen_, later), edit::index_after_move(pack(), chosen_, later));
    }

    void delete_level() {
        const edit::Deletion deletion = edit::deletion_of(pack(), chosen_);
        change(edit::delete_level(deletion), chosen_, [this, deletion] {
            deletions_.push_back(deletion);
            cues().notices.remark(fmt::format("Deleted {}. Undo delete brings it back.",
                                              files::in_quotes(files::name_of(deletion.was))));
        });
    }

    void undo_deletion() {
        change(edit::restore_level(deletions_.back()), deletions_.back().index,
               [this] { deletions_.pop_back(); });
    }

    void write_file() {
        for (std::size_t i = 0; i < pack().entries.size(); ++i) {
            if (!trouble_in(pack().entries[i], inspector_.summary(i)).empty()) {
                choose(i);
                cues().notices.remark("Finish or delete this level first.");
                return;
            }
        }
        document_.begin_pack_file();
        then_ = [this] {
            cues().notices.remark(files::printable(
                fmt::format("Written as {}", files::to_text(document_.pack_file()))));
        };
    }

    files::Progress& progress_;
    edit::PackDocument document_;
    edit::PackInspector inspector_;
    std::size_t chosen_ = 0;
    std::vector<edit::Deletion> deletions_;
    std::function<void()> then_; ///< Follows what the document is doing, if that goes well.
};

} // namespace

std::unique_ptr<Screen> make_pack_editor(Host host, files::Progress& progress,
                                         const session::Wake& wake, const EditPack& wanted) {
    return std::make_unique<PackEditor>(host, progress, wake, wanted);
}

} // namespace chimp::ui
