#include "kit/paged_screen.hpp"
#include "menus/menus.hpp"

namespace chimp::ui {
namespace {

constexpr int languages_per_page = 10;

/// Lists each language by its own name, so that it can be found whatever the game is showing.
class LanguageScreen final : public PagedScreen {
public:
    explicit LanguageScreen(Host host) : PagedScreen(host, languages_per_page) {
        set_count(i18n::languages().size());
    }

    void lay_out(Page& page) const override {
        page.view.screen = "language";
        const float scale = env().scale();
        add_header(page, tr("Language"));
        Rect area = menu_area(env(), {720, 500});
        add_page_buttons(page, cut_bottom(area, 52 * scale, 12 * scale).centre());
        const auto slot = [&](std::size_t index) {
            return grid_box(area, 2, languages_per_page / 2, 14 * scale, static_cast<int>(index));
        };
        for (std::size_t i = first(); i < end(); ++i) {
            add_language(page, slot(i - first()), i18n::languages()[i]);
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
