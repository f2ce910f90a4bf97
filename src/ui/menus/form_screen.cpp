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
        env().is_compact() ? lay_out_compactly(page) : lay_out_roomily(page);
    }

private:
    void lay_out_roomily(Page& page) const {
        const float scale = env().scale();
        add_header(page, form_.title);
        Rect area = menu_area(env(), {820, 60 + 126 * static_cast<float>(form_.fields.size())});
        for (const FormField& field : form_.fields) {
            add_caption(page, cut_top(area, 36 * scale), field);
            add_field(page, cut_top(area, 72 * scale, 18 * scale), field);
        }
        Rect last = cut_top(area, 56 * scale);
        add_done_button(page, cut_right(last, 180 * scale));
    }

    /// Everything is at the top, as a phone's keyboard covers the lower half of the window.
    void lay_out_compactly(Page& page) const {
        const float scale = env().scale();
        Rect header = header_row(page);
        const Rect done = cut_right(header, 120 * scale);
        add_header(page, form_.title, done.width + 8 * scale);
        const int count = static_cast<int>(form_.fields.size());
        const int columns = env().is_low() ? std::min(count, 2) : 1;
        const int rows = (count + columns - 1) / columns;
        Rect area = menu_area(env(), {1200, 1200});
        area.height = static_cast<float>(rows) * 92 * scale - 6 * scale;
        if (env().is_narrow()) {
            page.view.notice_top = area.bottom() + 12 * scale;
        }
        int slot = 0;
        for (const FormField& field : form_.fields) {
            Rect box = grid_box(area, columns, rows, 6 * scale, slot++);
            const Rect entry = cut_bottom(box, button_side * scale, 3 * scale);
            add_caption(page, box, field);
            add_field(page, entry, field);
        }
        add_done_button(page, done);
    }

    void add_caption(Page& page, Rect box, const FormField& field) const {
        page.add(Label{box, field.caption, 20 * env().scale(), Tone::dim, Align::left,
                       env().is_tall() || env().is_low() ? 2 : 1});
    }

    void add_done_button(Page& page, Rect box) const {
        page.button({.name = "done", .box = box, .text = tr("Done"), .emphasis = Emphasis::primary},
                    calling(&FormScreen::finish));
    }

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
            page.add(Panel{box.inset((env().is_compact() ? 4.0F : 8.0F) * scale),
                           Surface::selection, 10 * scale});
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
