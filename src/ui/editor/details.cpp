#include "editor/editor.hpp"
#include "editor/saver.hpp"

#include <utility>

namespace chimp::ui {

Form details_form(const i18n::Translator& tr, edit::Document& document, files::Progress& progress,
                  Notices& notices) {
    auto update_draft = [&, tr, last_focus = std::string()](const std::vector<FormField>& fields,
                                                            const std::string& focus) mutable {
        edit::Draft& draft = document.draft();
        if (std::exchange(last_focus, focus) != focus) {
            draft.begin_undo_step();
        }
        files::Level level = draft.level();
        level.name = fields[0].text;
        if (std::exchange(level.author, fields[1].text) != fields[1].text) {
            progress.set(&files::Settings::author, level.author);
        }
        level.tip = fields[2].text;
        level.hint = fields[3].text;
        draft.change(std::move(level));
        autosave_draft(tr, notices, document);
    };
    constexpr std::size_t max_sentence_length = 110;
    const files::Level& level = document.draft().level();
    return {.screen = "details",
            .title = tr("About this level"),
            .fields = {{.name = "name",
                        .caption = tr("Name"),
                        .text = level.name,
                        .is_selected = level.name == tr(edit::default_level_name)},
                       {"author", tr("Author"), level.author},
                       {"tip", tr("Tip, which the chimp says"), level.tip, max_sentence_length},
                       {"hint", tr("Hint, which points at the idea and at no move"), level.hint,
                        max_sentence_length}},
            .follow = update_draft};
}

} // namespace chimp::ui
