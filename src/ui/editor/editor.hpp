#pragma once

#include "kit/editing.hpp"
#include "kit/screen.hpp"

#include "chimp/edit/document.hpp"
#include "chimp/files/progress.hpp"

namespace chimp::ui {

/// Opens the wanted file or draft in the editor, or lists its errors if it is too broken to draw.
std::unique_ptr<Screen> make_editor(Host host, files::Progress& progress, const session::Wake& wake,
                                    const EditLevel& wanted);

std::unique_ptr<Screen> make_pack_editor(Host host, files::Progress& progress,
                                         const session::Wake& wake, const EditPack& wanted);

/// Returns the form for the level's name, author, tip and hint. The draft changes as the player
/// types, and the author is remembered for the next new level or pack.
Form details_form(const i18n::Translator& tr, edit::Document& document, files::Progress& progress,
                  Notices& notices);

} // namespace chimp::ui
