#include "kit/labels.hpp"
#include "kit/paged_screen.hpp"
#include "kit/question.hpp"
#include "menus/menus.hpp"

#include "chimp/files/text.hpp"

namespace chimp::ui {
namespace {

/// A fixed key cannot be rebound, so that the player can always move through the menus.
bool is_fixed_key(const std::string& key) {
    constexpr std::array fixed{"Left", "Right", "Up", "Down", "Return", "Escape", alt_return};
    return std::ranges::find(fixed, key) != fixed.end();
}

void set_keys(files::KeyBindings& rebound, const Binding& binding, std::vector<std::string> keys) {
    const std::string name(binding.name);
    if (keys == keys_of(binding, {})) {
        rebound.erase(name);
    } else {
        rebound[name] = std::move(keys);
    }
}

/// Gives the key to an action. If another action had that key, it gets this action's old keys in
/// exchange, and is returned. Otherwise the result is null.
const Binding* rebind(files::KeyBindings& rebound, const Binding& binding, const std::string& key) {
    std::vector<std::string> freed = keys_of(binding, rebound);
    std::erase_if(freed, is_fixed_key);
    const Binding* previous_owner = nullptr;
    for (const Binding& other : bindings()) {
        std::vector<std::string> keys = keys_of(other, rebound);
        if (&other != &binding && std::erase(keys, key) > 0) {
            keys.insert(keys.begin(), freed.begin(), freed.end());
            set_keys(rebound, other, std::move(keys));
            previous_owner = &other;
        }
    }
    std::vector<std::string> keys = keys_of(binding, {});
    std::erase_if(keys, std::not_fn(is_fixed_key));
    keys.insert(keys.begin(), key);
    set_keys(rebound, binding, std::move(keys));
    return previous_owner;
}

std::string key_list(const i18n::Translator& tr, const Binding& binding,
                     const files::KeyBindings& rebound) {
    std::vector<std::string> keys = keys_of(binding, rebound);
    for (std::string& key : keys) {
        key = files::printable(key_label(tr, key));
    }
    return keys.empty() ? tr("no key") : tr.list(keys);
}

/// Reset all comes after the keys. Only a compact window needs more than one page.
PageGrid key_grid(const Environment& env) {
    if (env.is_compact()) {
        return env.is_low() ? PageGrid{2, 4} : PageGrid{1, 8};
    }
    const int columns = env.size.width < 760 * env.scale() ? 1 : 2;
    return {columns, static_cast<int>(bindings().size()) / columns + 1};
}

class KeySettingsScreen final : public PagedScreen {
public:
    KeySettingsScreen(Host host, files::Progress& progress)
        : PagedScreen(host, key_grid), progress_(progress) {
        set_count(bindings().size() + 1);
    }

    bool key(const KeyPress& press) override {
        if (rebinding_ == nullptr || is_fixed_key(press.key)) {
            return false;
        }
        if (!press.repeat && !press.command) {
            assign_key(press.key);
        }
        return true;
    }

    bool act(Command command) override {
        if (rebinding_ == nullptr || command.action != Action::back) {
            return false;
        }
        stop_rebinding();
        return true;
    }

    void lay_out(Page& page) const override {
        page.view.screen = "keys";
        add_header(page, tr("Keys"));
        const float scale = env().scale();
        const auto [columns, rows] = grid();
        Rect area = menu_area(env(), {860, columns == 1 ? 860.0F : 560.0F});
        page.add(Label{cut_bottom(area, 46 * scale, 10 * scale),
                       tr("The arrows, Return and Escape always keep their meaning."), 19 * scale,
                       Tone::dim, Align::centre, 2});
        if (pages() > 1) {
            cut_page_buttons(page, area, 8);
        }
        const float gap = spacing(env(), columns == 1 ? 7 : 12);
        for (std::size_t i = first(); i < end(); ++i) {
            const int slot = static_cast<int>(i - first());
            const int down_then_across = slot % rows * columns + slot / rows;
            add_row(page, grid_box(area, columns, rows, gap, down_then_across), i);
        }
        page.prefer(button_name(bindings().front()));
        if (rebinding_ != nullptr) {
            add_question(page,
                         {tr("Press a key for: {}", tr(rebinding_->caption)),
                          tr("Any but the arrows, Return and Escape")},
                         calling(&KeySettingsScreen::stop_rebinding));
        }
    }

private:
    static std::string button_name(const Binding& binding) {
        return "key_" + std::string(binding.name);
    }

    void add_row(Page& page, Rect box, std::size_t index) const {
        if (index == bindings().size()) {
            page.button({"reset", box, tr("Reset all"), Icon::restart},
                        calling(&KeySettingsScreen::save_bindings, files::KeyBindings{}));
            return;
        }
        const Binding& binding = bindings()[index];
        page.button({.name = button_name(binding),
                     .box = box,
                     .text = tr(binding.caption),
                     .key = key_list(tr, binding, env().settings.keys)},
                    calling(&KeySettingsScreen::start_rebinding, &binding));
    }

    void save_bindings(files::KeyBindings rebound) {
        progress_.set(&files::Settings::keys, std::move(rebound));
    }

    void assign_key(const std::string& key) {
        files::KeyBindings rebound = env().settings.keys;
        if (const Binding* previous_owner = rebind(rebound, *rebinding_, key)) {
            cues().notices.remark(tr("Another action gave up that key. {}: {}",
                                     tr(previous_owner->caption),
                                     key_list(tr, *previous_owner, rebound)));
        }
        save_bindings(std::move(rebound));
        cues().sound(Cue::click);
        stop_rebinding();
    }

    void start_rebinding(const Binding* binding) { rebinding_ = binding; }

    void stop_rebinding() {
        set_focus(button_name(*rebinding_));
        rebinding_ = nullptr;
    }

    files::Progress& progress_;
    const Binding* rebinding_ = nullptr; ///< The action that is waiting for a key, if any.
};

} // namespace

std::unique_ptr<Screen> make_key_settings(Host host, files::Progress& progress) {
    return std::make_unique<KeySettingsScreen>(host, progress);
}

} // namespace chimp::ui
