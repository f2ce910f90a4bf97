#include "editor/editor.hpp"

#include "editor/draft_board.hpp"
#include "editor/editor_layout.hpp"
#include "editor/editor_tabs.hpp"
#include "editor/generator_tools.hpp"
#include "editor/idea_picker.hpp"
#include "editor/level_analysis_panel.hpp"
#include "editor/saver.hpp"
#include "editor/shape_buttons.hpp"
#include "editor/win_stepper.hpp"
#include "kit/file_scene.hpp"
#include "kit/focus.hpp"
#include "kit/parts.hpp"
#include "menus/menus.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"
#include "chimp/modes/single.hpp"
#include "chimp/rules/notation.hpp"

namespace chimp::ui {
namespace {

std::string recovery_notice(const i18n::Translator& tr, std::size_t other_drafts) {
    if (other_drafts == 0) {
        return tr("Here is your unsaved draft.");
    }
    return tr.plural("Here is the newest of your {} unsaved draft. Save or discard it, and open "
                     "the editor again for the next.",
                     "Here is the newest of your {} unsaved drafts. Save or discard it, and open "
                     "the editor again for the next.",
                     other_drafts + 1);
}

std::filesystem::path file_to_edit(const EditLevel& wanted, const std::filesystem::path& drafts) {
    if (wanted.file) {
        return wanted.file->empty() ? *wanted.file : files::full_path(*wanted.file);
    }
    const std::vector<edit::AutosavedDraft> autosaved = edit::recoverable_drafts(drafts);
    return autosaved.empty() ? std::filesystem::path() : autosaved.front().origin.path;
}

class EditorScreen final : public Screen {
public:
    EditorScreen(Host host, files::Progress& progress, const session::Wake& wake,
                 std::unique_ptr<edit::Document> document, const EditLevel& wanted)
        : Screen(host), progress_(progress), document_(std::move(document)),
          board_(env(), cues(), draft(), palette_), panel_(env(), wake),
          wins_(tr, panel_.analysis()), tools_(tr, cues(), draft(), wake),
          saver_(env(), cues().notices, *document_, panel_.analysis()),
          file_scene_(document_->file(), wake), is_in_pack_(wanted.is_in_pack) {
        if (document_->recovered()) {
            cues().notices.remark(recovery_notice(tr, document_->other_draft_count()));
        }
        if (wanted.board && document_->unsaved()) {
            switch_to(EditLevel{std::filesystem::path(), wanted.board});
        } else if (wanted.board) {
            replace_board(*wanted.board);
        }
    }

    std::optional<Scene> scene() const override { return file_scene_.scene(); }
    bool is_calmed() const override { return true; }

    void advance() override {
        file_scene_.advance();
        tools_.advance();
        panel_.update(draft().level());
        wins_.advance();
        saver_.advance(env().now);
    }

    void covered() override {
        panel_.pause();
        tools_.cancel();
    }

    void interrupted() override { board_.cancel_gesture(); }

    void point(const Pointer& pointer) override {
        if (!has_dialog() && !(pointer.phase == Phase::down && wins_.stop())) {
            board_.point(pointer);
        }
    }

    bool key(const KeyPress& press) override {
        if (has_dialog()) {
            return false;
        }
        if (is_test_play_key(press, env().settings.keys)) {
            start_test_play();
            return true;
        }
        const bool erases = (press.key == "Delete" || press.key == "Backspace") &&
                            focus() == "board" && env().shows_focus();
        if (erases) {
            board_.erase_at_cursor();
        }
        return erases;
    }

    bool act(Command command) override {
        if (has_dialog()) {
            if (command.action == Action::back) {
                saver_.question() ? saver_.dismiss() : close_picker();
            }
            return !is_navigation(command.action) && command.action != Action::full_screen;
        }
        switch (command.action) {
        case Action::back:
            if (!command.repeat && !board_.cancel_gesture() && !wins_.stop()) {
                leave();
            }
            return true;
        case Action::undo:
        case Action::redo:
            undo_or_redo(command.action);
            return true;
        case Action::save:
            if (!command.repeat) {
                saver_.save();
            }
            return true;
        case Action::copy:
            copy_code();
            return true;
        default:
            return focus() == "board" && is_navigation(command.action) &&
                   (wins_.stop() || board_.handle_command(command));
        }
    }

    bool pasted(const std::string& text) override {
        const files::OpenedSource opened =
            files::open_source(text, files::InputChannel::pasted, "", tr);
        const files::LevelReading& reading = opened.reading;
        if (reading.draft && !has_dialog()) {
            replace_board(reading.draft->puzzle);
            if (opened.kind != files::SourceKind::code) {
                draft().copy_details(*reading.draft);
            }
        } else if (!reading.errors.empty()) {
            cues().notices.remark(tr("There is no level to paste: {}", reading.errors[0].message));
        }
        return true;
    }

    bool dropped(const std::string& path) override {
        const files::OpenedSource opened = files::open_source(path, files::InputChannel::named);
        if (opened.reading.draft || opened.kind == files::SourceKind::pack) {
            switch_to(editing(opened));
        } else {
            cues().notices.add(
                files::describe(files::name_of(files::to_path(path)), opened.reading.errors.at(0)));
        }
        return true;
    }

    void lay_out(Page& page) const override {
        const EditorLayout layout = editor_layout(env());
        page.view.screen = "editor";
        page.view.working = panel_.working() || tools_.working();
        page.view.reading = file_scene_.is_reading();
        page.view.saving = saver_.is_waiting();
        page.view.wake_at(saver_.next_poll_time());
        page.header_width = layout.header_width;
        add_back_button(page, calling(&EditorScreen::leave));
        page.add(
            Label{layout.title, draft().level().name, layout.title_size, Tone::cream, Align::left});
        env().is_compact() ? add_tabbed_controls(page, layout) : add_all_controls(page, layout);
        page.view.editor = facts();
        if (saver_.question()) {
            add_question(page, *saver_.question(), calling(&EditorScreen::dismiss_question));
        } else if (picker_.is_open()) {
            picker_.show(page, panel_.analysis(),
                         {calling(&EditorScreen::choose_technique),
                          calling(&EditorScreen::pick_idea), calling(&EditorScreen::close_picker)});
        }
    }

private:
    edit::Draft& draft() const { return document_->draft(); }
    bool has_dialog() const { return saver_.question() || picker_.is_open(); }

    void choose_brush(edit::Brush brush) {
        board_.cancel_gesture();
        palette_.choose(brush);
    }

    void choose_tab(EditorTab tab) { tab_ = tab; }
    void toggle_neutral(Colour neutral) { palette_.toggle_neutral(neutral); }
    void toggle_side_buttons() { shows_side_buttons_ = !shows_side_buttons_; }
    void toggle_need(solve::Idea idea) { draft().toggle_need(idea); }
    void choose_technique(solve::Technique technique) { picker_.choose(technique); }
    void unpin_answer() { draft().pin_answer({}); }
    void cycle_win(int by) { wins_.cycle_win(by); }
    void step_answer(int by) { wins_.step(by); }
    void edit_details() {
        requests().open(details_form(tr, *document_, progress_, cues().notices));
    }
    void toggle_tool(GeneratorTool tool) { tools_.toggle(tool); }
    void step_target_par(int by) { tools_.step_target_par(by); }
    void save() { saver_.save(); }
    void dismiss_question() { saver_.dismiss(); }

    void open_picker() {
        board_.cancel_gesture();
        picker_.open();
    }

    void close_picker() {
        picker_.close();
        set_focus("ideas");
    }

    void pick_idea(solve::Idea idea) {
        toggle_need(idea);
        close_picker();
    }

    void undo_or_redo(Action action) {
        board_.cancel_gesture();
        const bool undoes = action == Action::undo;
        if (undoes ? draft().can_undo() : draft().can_redo()) {
            undoes ? draft().undo() : draft().redo();
            cues().sound(undoes ? Cue::undo : Cue::redo);
        }
    }

    void reshape(const edit::Reshaped& reshaped) {
        board_.cancel_gesture();
        draft().reshape(reshaped);
    }

    void replace_board(const Puzzle& puzzle) {
        board_.cancel_gesture();
        draft().begin_undo_step();
        draft().change(puzzle);
    }

    /// If the draft is not a playable level, this also tells the player what is wrong.
    bool check_is_playable() {
        const std::optional<std::string> flaw = first_flaw(tr, draft().puzzle());
        if (flaw) {
            cues().notices.remark(tr("Not yet. {}", *flaw));
        }
        return !flaw;
    }

    void start_test_play() {
        if (check_is_playable()) {
            const files::Level& level = draft().level();
            const auto keep = [this](const std::vector<std::string>& moves) { keep_answer(moves); };
            const modes::Round round{{.name = level.name},
                                     {.author = level.author, .tip = level.tip, .hint = level.hint},
                                     modes::TestPlay{names_of(wins_.moves_played()), keep}};
            requests().open(modes::with_board(round, level.puzzle));
        }
    }

    void keep_answer(const std::vector<std::string>& moves) {
        std::vector<Move> answer(moves.size());
        std::ranges::transform(moves, answer.begin(),
                               [](const std::string& move) { return parse_move(move).value(); });
        draft().pin_answer(std::move(answer));
        cues().notices.remark(tr("Kept as the answer. Tidy and Make it harder leave it a win."));
    }

    void copy_code() {
        if (check_is_playable()) {
            copy_text(files::share_code(draft().puzzle()), tr("Copied this level’s share code."));
        }
    }

    void copy_level_link() {
        if (check_is_playable()) {
            copy_link(files::share_code(draft().puzzle()));
        }
    }

    /// An autosave is enough for leaving, except in a pack, whose editor sees only saved files.
    void leave() {
        const auto close = [this] { requests().close(); };
        is_in_pack_ ? saver_.before_leaving(close) : saver_.after_autosave(close);
    }

    void switch_to(const ScreenName& other) {
        saver_.before_leaving([this, other] { requests().replace(other); });
    }

    void save_as() {
        requests().open(
            Browse{.title = tr("Save as"),
                   .save_name = files::name_of(document_->save_path()),
                   .chosen = [this](const std::filesystem::path& file) { saver_.save_as(file); }});
    }

    void open_level_picker() {
        saver_.before_leaving([this] { requests().open(LevelPicker{}); });
    }

    void add_all_controls(Page& page, const EditorLayout& layout) const {
        add_commands(page, layout);
        add_shape(page, layout);
        add_board(page, layout.board);
        if (shows_side_buttons_) {
            add_side_buttons(page, layout.palette, draft().puzzle(),
                             calling(&EditorScreen::reshape));
        } else {
            add_brushes(page, layout);
        }
        add_analysis(page, layout);
        add_wins(page, layout);
        add_tools(page, layout);
        add_play_and_save(page, layout.play_and_save);
    }

    void add_tabbed_controls(Page& page, const EditorLayout& layout) const {
        // These are in the order of EditorTab.
        constexpr std::array groups{&EditorScreen::add_brushes,  &EditorScreen::add_shape,
                                    &EditorScreen::add_analysis, &EditorScreen::add_wins,
                                    &EditorScreen::add_tools,    &EditorScreen::add_commands};
        const auto slot = [&](int index) {
            return grid_box(layout.undo_and_redo, 2, 1, 4 * env().scale(), index);
        };
        add_history_button(page, slot(0), Action::undo);
        add_history_button(page, slot(1), Action::redo);
        add_play_and_save(page, layout.play_and_save);
        panel_.show_verdict(page, layout.verdict, layout.title_size, Align::right);
        add_board(page, layout.board);
        add_editor_tabs(page, layout.tabs, tab_, calling(&EditorScreen::choose_tab));
        (this->*groups.at(static_cast<std::size_t>(tab_)))(page, layout);
    }

    void add_brushes(Page& page, const EditorLayout& layout) const {
        palette_.show(page, layout.palette, calling(&EditorScreen::choose_brush),
                      calling(&EditorScreen::toggle_neutral));
    }

    void add_shape(Page& page, const EditorLayout& layout) const {
        const auto add = env().is_compact() ? add_shape_panel : add_shape_buttons;
        add(page, layout.shape, draft().puzzle(), calling(&EditorScreen::reshape),
            shows_side_buttons_, calling(&EditorScreen::toggle_side_buttons));
    }

    void add_analysis(Page& page, const EditorLayout& layout) const {
        panel_.show(page, layout.analysis,
                    {calling(&EditorScreen::toggle_need), calling(&EditorScreen::unpin_answer),
                     calling(&EditorScreen::open_picker)});
    }

    void add_wins(Page& page, const EditorLayout& layout) const {
        wins_.show_choice(page, layout.wins, calling(&EditorScreen::cycle_win));
        wins_.show_stepper(page, layout.answer, calling(&EditorScreen::step_answer));
    }

    void add_tools(Page& page, const EditorLayout& layout) const {
        tools_.show(page, layout.tools, calling(&EditorScreen::toggle_tool),
                    calling(&EditorScreen::step_target_par));
    }

    void add_history_button(Page& page, Rect box, Action action) const {
        const bool undoes = action == Action::undo;
        page.button({.name = undoes ? "undo" : "redo",
                     .box = box,
                     .icon = undoes ? Icon::undo : Icon::redo,
                     .enabled = undoes ? draft().can_undo() : draft().can_redo()},
                    calling(&EditorScreen::undo_or_redo, action), undoes ? tr("Undo") : tr("Redo"));
    }

    /// The header has room only for icons. A tab shows their words too, and leaves out Undo and
    /// Redo.
    void add_commands(Page& page, const EditorLayout& layout) const {
        const bool is_tab = env().is_compact();
        const float gap = 6 * env().scale();
        const Rect box = layout.commands;
        int slot = 0;
        const auto next_box = [&] {
            if (!is_tab) {
                return grid_box(box, editor_command_count, 1, gap, slot++);
            }
            // The first command has the longest words, and so a whole row.
            const int index = slot++;
            return index == 0 ? grid_box(box, 1, 3, gap, 0) : grid_box(box, 2, 3, gap, index + 1);
        };
        const auto add = [&](Button button, std::string tip, Handler press) {
            button.box = next_box();
            button.text = is_tab ? std::exchange(tip, "") : "";
            page.button(std::move(button), std::move(press), std::move(tip));
        };
        add({.name = "details", .icon = Icon::pencil}, tr("Name, author, tip and hint"),
            calling(&EditorScreen::edit_details));
        if (!is_tab) {
            add_history_button(page, next_box(), Action::undo);
            add_history_button(page, next_box(), Action::redo);
        }
        add({.name = "new", .icon = Icon::page, .enabled = !is_in_pack_}, tr("New level"),
            calling(&EditorScreen::switch_to, EditLevel{std::filesystem::path()}));
        add({.name = "open", .icon = Icon::folder, .enabled = !is_in_pack_}, tr("Open a level"),
            calling(&EditorScreen::open_level_picker));
        add({.name = "save_as", .icon = Icon::save}, tr("Save as"),
            calling(&EditorScreen::save_as));
        if (env().platform.web_address.empty()) {
            add({.name = "copy", .icon = Icon::copy}, tr("Copy the share code"),
                calling(&EditorScreen::copy_code));
        } else {
            add({.name = "copy_link", .icon = Icon::link}, tr("Copy link"),
                calling(&EditorScreen::copy_level_link));
        }
    }

    void add_board(Page& page, Rect room) const {
        page.area("board", room);
        page.prefer(focus_after(focus(), "board"));
        board_.show_coordinates(page);
        if (wins_.stepping()) {
            wins_.show_step(page, board_.grid());
        } else {
            board_.show_board(page, focus() == "board" || focus().empty());
            panel_.mark_useless(page, board_.grid());
            tools_.mark_nudges(page, board_.grid());
            wins_.show_way_round(page, board_.grid());
        }
    }

    void add_play_and_save(Page& page, Rect row) const {
        const float gap = 8 * env().scale();
        const bool has_keys = env().device == Device::mouse || env().device == Device::keyboard;
        const bool on_disk = !document_->unsaved() && !document_->file().empty();
        page.button({.name = "play",
                     .box = grid_box(row, 2, 1, gap, 0),
                     .text = wins_.moves_played().empty() ? tr("Play") : tr("Play on"),
                     .icon = Icon::play,
                     .key = has_keys && !env().is_compact() ? test_play_key : ""},
                    calling(&EditorScreen::start_test_play));
        page.button({.name = "save",
                     .box = grid_box(row, 2, 1, gap, 1),
                     .text = on_disk ? tr("Saved") : tr("Save"),
                     .icon = on_disk ? Icon::tick : Icon::save,
                     .emphasis = document_->unsaved() ? Emphasis::primary : Emphasis::plain},
                    calling(&EditorScreen::save));
    }

    EditorFacts facts() const {
        EditorFacts result{.grid = board_.grid(),
                           .rows = picture(draft().puzzle()),
                           .level = draft().level().name,
                           .file = files::to_text(document_->file()),
                           .unsaved = document_->unsaved(),
                           .question = saver_.question() ? saver_.question()->title : ""};
        panel_.fill_facts(result);
        return result;
    }

    files::Progress& progress_;
    std::unique_ptr<edit::Document> document_;
    BrushPalette palette_;
    DraftBoard board_;
    LevelAnalysisPanel panel_;
    IdeaPicker picker_;
    WinStepper wins_;
    GeneratorTools tools_;
    Saver saver_;
    FileScene file_scene_;
    bool is_in_pack_;
    EditorTab tab_ = EditorTab::brushes;
    bool shows_side_buttons_ = false; ///< True while the side buttons replace the palette.
};

} // namespace

std::unique_ptr<Screen> make_editor(Host host, files::Progress& progress, const session::Wake& wake,
                                    const EditLevel& wanted) {
    const edit::DocumentFolders folders{progress.my_levels(), progress.folder() / "drafts"};
    const std::filesystem::path file = file_to_edit(wanted, folders.drafts);
    auto document = std::make_unique<edit::Document>(
        folders, file, wake, files::printable(progress.settings().author), host.env.tr);
    if (document->problems().empty()) {
        return std::make_unique<EditorScreen>(host, progress, wake, std::move(document), wanted);
    }
    return make_problems(
        host, modes::bookmark_for({files::SourceKind::file, file}), document->problems(),
        [file, wanted] { return EditLevel{.file = file, .is_in_pack = wanted.is_in_pack}; });
}

} // namespace chimp::ui
