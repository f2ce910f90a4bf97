#include "kit/paged_screen.hpp"
#include "menus/menus.hpp"

namespace chimp::ui {
namespace {

PageGrid language_grid(const Environment& env) {
    return env.is_low() ? PageGrid{3, 4} : PageGrid{2, 5};
}

/// Lists each language by its own name, so that it can be found whatever the game is showing.
class LanguageScreen final : public PagedScreen {
public:
    explicit LanguageScreen(Host host) : PagedScreen(host, language_grid) {
        set_count(i18n::languages().size());
    }

    void lay_out(Page& page) const override {
        page.view.screen = "language";
        add_header(page, tr("Language"));
        Rect area =
            menu_area(env(), {720, env().is_compact() ? (env().is_low() ? 260.0F : 400.0F) : 500});
        cut_page_buttons(page, area, 12);
        for (std::size_t i = first(); i < end(); ++i) {
            add_language(page, item_box(area, spacing(env(), 14), i), i18n::languages()[i]);
        }
        page.prefer(std::string(tr.language().code));
    }

private:
    void choose(const i18n::Language& language) { requests().language = language; }

    void add_language(Page& page, Rect box, const i18n::Language& language) const {
        const bool is_shown = language == tr.language();
        page.button({.name = std::string(language.code),
                     .box = box,
                     .text = i18n::own_name(language),
                     .icon = is_shown ? Icon::tick : Icon::none,
                     .emphasis = is_shown ? Emphasis::primary : Emphasis::plain},
                    calling(&LanguageScreen::choose, language));
    }
};

} // namespace

std::unique_ptr<Screen> make_languages(Host host) {
    return std::make_unique<LanguageScreen>(host);
}

} // namespace chimp::ui
