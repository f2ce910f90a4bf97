#include "editor/editor.hpp"
#include "editor/saver.hpp"

#include <utility>

namespace chimp::ui {

Form details_form(edit::Document& document, files::Progress& progress, Notices& notices) {
    auto follow = [&, last_focus = std::string()](const std::vector<FormField>& fields,
                                                  const std::string& focus) mutable {
        edit::Draft& draft = document.draft();
        if (std::exchange(last_focus, focus) != focus) {
            draft.begin_step();
        }
        files::Level level = draft.level();
        level.name = fields[0].text;
        if (std::exchange(level.author, fields[1].text) != fields[1].text) {
            progress.set(&files::Settings::author, level.author);
        }
        level.tip = fields[2].text;
        level.hint = fields[3].text;
        draft.change(std::move(level));
        keep_draft(notices, document);
    };
    constexpr std::size_t a_sentence = 110;
    const files::Level& level = document.draft().level();
    return {.screen = "details",
            .title = "About this level",
            .fields = {{.name = "name",
                        .caption = "Name",
                        .text = level.name,
                        .is_selected = level.name == edit::stand_in_name},
                       {"author", "Author", level.author},
                       {"tip", "Tip, which the chimp says", level.tip, a_sentence},
                       {"hint", "Hint, which points at the idea and at no move", level.hint,
                        a_sentence}},
            .follow = follow};
}

} // namespace chimp::ui
