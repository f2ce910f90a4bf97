#include "editor/editor_tabs.hpp"

namespace chimp::ui {
namespace {

struct TabButton {
    EditorTab tab;
    const char* name;
    Icon icon;
    i18n::Message tip;
};

constexpr std::array tab_buttons{
    TabButton{EditorTab::brushes, "tab_brushes", Icon::pencil, i18n::message("Brushes")},
    TabButton{EditorTab::shape, "tab_shape", Icon::move, i18n::message("Size and shape")},
    TabButton{EditorTab::analysis, "tab_analysis", Icon::lock, i18n::message("Pin an idea")},
    TabButton{EditorTab::wins, "tab_wins", Icon::hint, i18n::message("Ways to win")},
    TabButton{EditorTab::tools, "tab_tools", Icon::wand, i18n::message("Tools")},
    TabButton{EditorTab::file, "tab_file", Icon::folder, i18n::message("About this level")}};

} // namespace

void add_editor_tabs(Page& page, Rect row, EditorTab chosen, const HandlerOf<EditorTab>& choose) {
    const float scale = page.env.scale();
    page.add(Panel{row, Surface::well, 15 * scale});
    int slot = 0;
    for (const auto& [tab, name, icon, tip] : tab_buttons) {
        page.button({.name = name,
                     .box = grid_box(row, tab_buttons.size(), 1, 2 * scale, slot++),
                     .icon = icon,
                     .emphasis = tab == chosen ? Emphasis::selected : Emphasis::bare},
                    with(choose, tab), page.env.tr(tip));
    }
}

} // namespace chimp::ui
