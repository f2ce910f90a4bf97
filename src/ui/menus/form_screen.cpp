#include "kit/parts.hpp"
#include "kit/text_edit.hpp"
#include "menus/menus.hpp"

#include "chimp/files/text.hpp"

namespace chimp::ui {
namespace {

class FormScreen final : public Screen {
public:
    FormScreen(Host host, Form form) : Screen(host), form_(std::move(form)) {
        set_focus(form_.fields.front().name);
    }

    void advance() override {
        if (active_name_ != focus()) {
            active_name_ = focus();
            composition_.clear();
            edit_.reset();
            if (active_field() != form_.fields.end()) {
                edit_.emplace(*active_field());
            }
        }
        if (form_.follow) {
            form_.follow(form_.fields, active_name_);
        }
    }

    void composed(const std::string& text) override { composition_ = files::printable(text); }
    void interrupted() override { composition_.clear(); }

    void typed(const std::string& text) override {
        composition_.clear();
        if (edit_) {
            edit_->type(text);
        }
    }

    bool pasted(const std::string& text) override {
        typed(text);
        return true;
    }

    bool key(const KeyPress& press) override {
        // During a composition, keys are meant for the input method.
        if (!edit_ || !composition_.empty() || edit_->key(press)) {
            return edit_.has_value();
        }
        // After Alt+Return, Return repeats if Alt is let go first. That must not end a field.
        if (press.key == "Return" && press.repeat) {
            return true;
        }
        if (press.command && press.key == "C") {
            requests().effects.emplace_back(CopyText{active_field()->text});
        } else if (press.key == "Return" && form_.fields.size() == 1) {
            finish();
        } else if (press.key == "Return") {
            set_focus(std::next(active_field()) == form_.fields.end()
                          ? "done"
                          : std::next(active_field())->name);
        } else {
            // A key that types must not also be a shortcut.
            return !press.command &&
                   (press.key == "Space" || files::code_point_count(press.key) == 1);
        }
        return true;
    }

    void lay_out(Page& page) const override {
        page.view.screen = form_.screen;
        const float scale = env().scale();
        add_header(page, form_.title);
        Rect area = menu_area(env(), {820, 60 + 126 * static_cast<float>(form_.fields.size())});
        for (const FormField& field : form_.fields) {
            page.add(Label{cut_top(area, 36 * scale), field.caption, 20 * scale, Tone::dim,
                           Align::left, env().is_tall() ? 2 : 1});
            add_field(page, cut_top(area, 72 * scale, 18 * scale), field);
        }
        Rect last = cut_top(area, 56 * scale);
        page.button({.name = "done",
                     .box = cut_right(last, 180 * scale),
                     .text = tr("Done"),
                     .emphasis = Emphasis::primary},
                    calling(&FormScreen::finish));
    }

private:
    std::vector<FormField>::iterator active_field() {
        return std::ranges::find(form_.fields, active_name_, &FormField::name);
    }

    void finish() {
        requests().close();
        if (form_.done) {
            form_.done(form_.fields);
        }
    }

    void add_field(Page& page, Rect box, const FormField& field) const {
        const float scale = env().scale();
        const bool active = edit_ && field.name == active_name_;
        page.button({.name = field.name, .box = box, .emphasis = Emphasis::bare},
                    [](Screen& /*screen*/) {});
        page.add(Panel{box, active ? Surface::card : Surface::well, 16 * scale});
        Label text{{box.x + 18 * scale, box.y, box.width - 36 * scale, box.height},
                   field.text,
                   23 * scale,
                   Tone::cream,
                   Align::left,
                   2};
        if (active) {
            page.view.text_field = box;
            page.view.field = {field.caption, field.text, field.is_selected};
            text.text = edit_->shown(composition_);
            text.tone = Tone::ink;
        }
        if (active && field.is_selected && !field.text.empty()) {
            page.add(Panel{box.inset(8 * scale), Surface::selection, 10 * scale});
        }
        page.add(text);
    }

    Form form_;
    std::string active_name_;
    std::optional<TextEdit> edit_;
    std::string composition_; ///< The text that an input method has not yet committed.
};

} // namespace

std::unique_ptr<Screen> make_form(Host host, const Form& form) {
    return std::make_unique<FormScreen>(host, form);
}

} // namespace chimp::ui
