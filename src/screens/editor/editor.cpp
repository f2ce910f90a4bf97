#include "editor/editor.hpp"

#include "editor/assistant.hpp"
#include "editor/easel.hpp"
#include "editor/editor_layout.hpp"
#include "editor/filing.hpp"
#include "editor/report.hpp"
#include "editor/shape_buttons.hpp"
#include "editor/trial.hpp"
#include "layout.hpp"
#include "menus/menus.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"
#include "chimp/rules/notation.hpp"

namespace chimp::screens {
namespace {

edit::Folders editor_folders(const Context& context) {
    return {context.progress.my_levels(), context.progress.folder() / "drafts"};
}

class EditorScreen final : public Screen {
public:
    EditorScreen(Context& context, std::shared_ptr<edit::Document> document)
        : Screen(context), document_(std::move(document)), easel_(context, draft()),
          report_(context), assistant_(context, draft()),
          filing_(context, *document_, report_.findings()) {}

    void advance() override {
        assistant_.advance();
        report_.follow(draft().puzzle());
        keep_draft(context(), *document_);
    }

    void covered() override {
        report_.rest();
        assistant_.rest();
    }

    void interrupted() override { easel_.let_go(); }

    void point(const Pointer& pointer) override {
        if (!filing_.question() && !(pointer.phase == Phase::down && report_.stop_stepping())) {
            easel_.point(pointer);
        }
    }

    bool key(const KeyPress& press) override {
        if (filing_.question()) {
            return false;
        }
        if (is_trial_key(press, context())) {
            try_out();
            return true;
        }
        const bool erases = (press.key == "Delete" || press.key == "Backspace") &&
                            focus() == "board" && context().shows_focus();
        if (erases) {
            easel_.erase_at_cursor();
        }
        return erases;
    }

    bool act(Command command) override {
        if (filing_.question()) {
            if (command.action == Action::back) {
                filing_.question().reset();
            }
            return !steers(command.action);
        }
        switch (command.action) {
        case Action::back:
            if (!command.repeat && !easel_.let_go() && !report_.stop_stepping()) {
                leave();
            }
            return true;
        case Action::undo:
        case Action::redo:
            travel(command.action);
            return true;
        case Action::save:
            if (!command.repeat) {
                filing_.save();
            }
            return true;
        case Action::copy:
            copy_code();
            return true;
        default:
            return focus() == "board" && steers(command.action) &&
                   (report_.stop_stepping() || easel_.steer(command));
        }
    }

    bool pasted(const std::string& text) override {
        const files::Reading reading =
            files::looks_like_code(text) ? files::read_code(text) : files::parse_level(text);
        if (reading.draft && !filing_.question()) {
            reshape(reading.draft->puzzle);
        } else if (!reading.errors.empty()) {
            context().notices.remark("There is no level to paste: " + reading.errors[0].message);
        }
        return true;
    }

    bool dropped(const std::string& path) override {
        const files::Reading reading = files::read_level(files::to_path(path));
        if (reading.draft) {
            filing_.before_leaving([this, path] { open_file(files::to_path(path)); });
        } else {
            context().notify(files::describe(files::to_text(files::to_path(path).filename()),
                                             reading.errors.at(0)));
        }
        return true;
    }

    void lay_out(Page& page) override {
        const EditorLayout layout = editor_layout(context());
        page.view.screen = "editor";
        page.view.working = report_.working() || assistant_.working();
        add_heading(page, layout);
        add_shape_buttons(page, layout.shape, context().scale(), draft().puzzle(),
                          [this](const Puzzle& puzzle) { reshape(puzzle); });
        const Grid grid = add_board(page, layout.board);
        easel_.show_palette(page, layout.palette);
        report_.show_findings(page, layout.findings);
        report_.show_stepper(page, layout.answer);
        assistant_.show(page, layout.tools);
        add_finish_buttons(page, layout.finish);
        page.view.editor = facts(grid);
        if (filing_.question()) {
            add_question(page, context(), *filing_.question(),
                         [this] { filing_.question().reset(); });
        }
    }

private:
    edit::Draft& draft() const { return document_->draft(); }

    void travel(Action action) {
        easel_.let_go();
        const bool undoes = action == Action::undo;
        if (undoes ? draft().can_undo() : draft().can_redo()) {
            undoes ? draft().undo() : draft().redo();
            context().sound(undoes ? Cue::undo : Cue::redo);
        }
    }

    void reshape(const Puzzle& puzzle) {
        easel_.let_go();
        draft().begin_step();
        draft().change(puzzle);
    }

    /// True if the draft is a level. If not, says what it lacks.
    bool is_level() {
        const std::optional<std::string> flaw = edit::first_flaw(draft().puzzle());
        if (flaw) {
            context().notices.remark("Not yet: " + *flaw + ".");
        }
        return !flaw;
    }

    void try_out() {
        if (is_level()) {
            context().open(make_trial(context(), draft().level()));
        }
    }

    void copy_code() {
        if (is_level()) {
            context().effects.emplace_back(CopyText{files::share_code(draft().puzzle())});
            context().notices.remark("Copied this level’s share code.");
        }
    }

    /// Leaving needs no question as long as the draft is kept.
    void leave() {
        if (document_->flush()) {
            context().close();
        } else {
            filing_.before_leaving([this] { context().close(); });
        }
    }

    void open_file(const std::filesystem::path& file) {
        document_->flush();
        context().replace(make_editor_on(context(), file));
    }

    void open_another() {
        document_->flush();
        context().open(
            make_level_picker(context(), [](Context& in, const std::filesystem::path& file) {
                in.close();
                in.replace(make_editor_on(in, file));
            }));
    }

    void add_heading(Page& page, const EditorLayout& layout) {
        add_back_button(page, context(), [this] { leave(); });
        page.add(Label{layout.title, draft().level().name, 32 * context().scale(), Tone::cream,
                       Align::left});
        int slot = 0;
        const auto add = [&](Button button, const char* tip, std::function<void()> press) {
            button.box =
                grid_box(layout.commands, editor_commands, 1, 6 * context().scale(), slot++);
            page.button(std::move(button), std::move(press), tip);
        };
        add({.name = "details", .icon = Icon::pencil}, "Name, author and tip",
            [this] { context().open(make_details(context(), document_)); });
        add({.name = "undo", .icon = Icon::undo, .enabled = draft().can_undo()}, "Undo",
            [this] { travel(Action::undo); });
        add({.name = "redo", .icon = Icon::redo, .enabled = draft().can_redo()}, "Redo",
            [this] { travel(Action::redo); });
        add({.name = "new", .icon = Icon::page}, "New level",
            [this] { filing_.before_leaving([this] { open_file({}); }); });
        add({.name = "open", .icon = Icon::folder}, "Open one of My levels",
            [this] { filing_.before_leaving([this] { open_another(); }); });
        add({.name = "copy", .icon = Icon::copy}, "Copy the share code", [this] { copy_code(); });
    }

    Grid add_board(Page& page, Rect room) {
        const Grid grid = easel_.place(room);
        page.area("board", room);
        page.prefer("board");
        if (report_.stepping()) {
            report_.show_step(page, grid);
        } else {
            easel_.show_board(page, focus() == "board" || focus().empty());
            report_.mark_useless(page, grid);
        }
        return grid;
    }

    void add_finish_buttons(Page& page, Rect row) {
        const float gap = 12 * context().scale();
        const bool has_keys =
            context().device == Device::mouse || context().device == Device::keyboard;
        const bool on_disk = !document_->unsaved() && !document_->file().empty();
        page.button({.name = "play",
                     .box = grid_box(row, 2, 1, gap, 0),
                     .text = "Play",
                     .icon = Icon::play,
                     .key = has_keys ? trial_key : ""},
                    [this] { try_out(); });
        page.button({.name = "save",
                     .box = grid_box(row, 2, 1, gap, 1),
                     .text = on_disk ? "Saved" : "Save",
                     .icon = on_disk ? Icon::tick : Icon::save,
                     .emphasis = document_->unsaved() ? Emphasis::primary : Emphasis::plain},
                    [this] { filing_.save(); });
    }

    EditorFacts facts(Grid grid) {
        EditorFacts known{.grid = grid,
                          .rows = picture(draft().puzzle()),
                          .level = draft().level().name,
                          .file = files::to_text(document_->file()),
                          .unsaved = document_->unsaved(),
                          .question = filing_.question() ? filing_.question()->title : ""};
        report_.tell(known);
        return known;
    }

    std::shared_ptr<edit::Document> document_;
    Easel easel_;
    Report report_;
    Assistant assistant_;
    Filing filing_;
};

} // namespace

std::shared_ptr<Screen> make_editor(Context& context) {
    const std::optional<edit::KeptDraft> kept = edit::newest_draft(editor_folders(context).drafts);
    return make_editor_on(context, kept ? kept->origin.path : std::filesystem::path());
}

std::shared_ptr<Screen> make_editor_on(Context& context, const std::filesystem::path& file) {
    std::error_code ignored;
    const auto whole =
        file.empty() ? file : std::filesystem::absolute(file, ignored).lexically_normal();
    auto document =
        std::make_shared<edit::Document>(editor_folders(context), whole, context.launch.wake);
    if (!document->problems().empty()) {
        return make_problems(context,
                             {.mode = files::Mode::file,
                              .name = files::printable(files::to_text(whole.filename())),
                              .path = files::to_text(whole)},
                             document->problems(),
                             [whole](Context& in) { return make_editor_on(in, whole); });
    }
    if (document->recovered()) {
        context.notices.remark("Here is your unsaved draft.");
    }
    return std::make_shared<EditorScreen>(context, std::move(document));
}

void keep_draft(Context& context, edit::Document& document) {
    if (const std::optional<std::string> error = document.keep()) {
        context.notify("The draft cannot be kept safe from a crash: " + *error + ".");
    }
}

} // namespace chimp::screens
