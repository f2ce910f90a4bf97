#include "chimp/files/text.hpp"
#include "fonts.hpp"
#include "items.hpp"
#include "text.hpp"

namespace chimp::draw {
namespace {

using ui::Align;
using ui::Button;
using ui::Emphasis;

// These are fractions of the font size.
constexpr float icon_size = 1.1F;
constexpr float gap_after_icon = 0.4F;
constexpr float key_size = 0.76F;
constexpr float gap_before_key = 0.3F;

constexpr float key_share = 0.55F;    ///< The most of a button's width that its shortcut may take.
constexpr float largest_font = 0.64F; ///< Text grows to at most this part of the button's side.
constexpr float small_side = 30;      ///< A button that is lower than this has no margin to spare.

/// A button with no text or icon is a card that other items lie on, so its corners are smaller.
float corner_of(const Button& button, float side) {
    const bool blank = button.text.empty() && button.icon == ui::Icon::none;
    return blank ? std::min(side * 0.29F, 5 + side * 0.06F) : side * 0.29F;
}

class ButtonPainter {
public:
    ButtonPainter(const Canvas& canvas, const Button& button)
        : canvas_(canvas), palette_(canvas.palette()), button_(button),
          side_(std::min(button.box.height, button.box.width)), corner_(corner_of(button, side_)),
          depth_(corner_ * 0.26F),
          font_size_(std::max(side_ * 0.39F, std::min(side_ * 0.56F, 14.0F))),
          face_(canvas.snapped(button.box)) {}

    void draw() {
        if (button_.emphasis == Emphasis::bare) {
            draw_bare();
        } else if (button_.enabled) {
            draw_body();
        } else {
            draw_disabled_body();
        }
        if (button_.focused) {
            draw_focus();
        }
        draw_contents();
    }

private:
    bool is_yellow() const {
        return button_.enabled &&
               (button_.emphasis == Emphasis::primary || button_.emphasis == Emphasis::urgent);
    }

    bool is_pale() const {
        return is_yellow() || button_.emphasis == Emphasis::selected ||
               (button_.on == true && !ui::has_groove(button_));
    }

    Rgba face_colour() const {
        const Rgba plain = is_pale() ? palette_.cream : palette_.button;
        const Rgba colour = is_yellow() ? palette_.accent : plain;
        if (!button_.enabled) {
            const float grey = luma(colour);
            return darker(between(colour, {grey, grey, grey}, 0.6F), 0.15F);
        }
        return lighter(colour, button_.hovered ? (is_pale() ? 0.3F : 0.1F) : 0);
    }

    Rgba ink() const {
        return faded(is_pale() ? palette_.ink : palette_.cream, button_.enabled ? 1 : 0.6F);
    }

    Rgba key_ink() const {
        return faded(ink(), palette_.high_contrast || !button_.enabled ? 1 : 0.72F);
    }

    void draw_bare() const {
        if (button_.enabled && (button_.hovered || button_.pressed)) {
            canvas_.fill(rounded(face_, corner_), faded(white, button_.pressed ? 0.2F : 0.12F));
        }
    }

    /// Draws the face raised above a darker side, both within the box. Pressing lowers the face.
    void draw_body() {
        const Rect box = face_;
        const float sunk = button_.pressed ? depth_ * 0.75F : 0;
        face_ = canvas_.snapped({box.x, box.y + sunk, box.width, box.height - depth_});
        if (button_.emphasis == Emphasis::urgent) {
            canvas_.blur(grown(rounded(box, corner_), side_ * 0.05F), faded(palette_.accent, 0.7F),
                         side_ * 0.36F);
        }
        const Rgba colour = face_colour();
        const Shape whole = rounded({box.x, face_.y, box.width, box.bottom() - face_.y}, corner_);
        canvas_.fill(whole, darker(colour, is_pale() ? 0.26F : 0.5F));
        canvas_.fill(rounded(face_, corner_),
                     vertical(face_, lighter(colour, is_pale() ? 0.14F : 0.03F), colour));
        if (palette_.high_contrast) {
            canvas_.fill(border(whole, canvas_.line_width(1)), ink());
        } else if (palette_.over_scene && !is_pale()) {
            canvas_.fill(border(rounded(face_, corner_), canvas_.line_width(1.5F)),
                         faded(ink(), 0.4F));
        }
    }

    /// A disabled button is grey and flat. Its edge is both dark and pale, so that one of the two
    /// shows against any scenery.
    void draw_disabled_body() const {
        const Shape whole = rounded(face_, corner_);
        const Rgba colour = face_colour();
        const float width = canvas_.line_width(1.5F);
        canvas_.fill(whole, darker(colour, 0.7F));
        canvas_.fill_outlined(grown(whole, -width), colour, between(colour, palette_.cream, 0.27F),
                              width);
    }

    /// The focus ring is white with a dark edge, so that it shows on both pale and dark surfaces.
    void draw_focus() const {
        const Shape box = rounded(canvas_.snapped(button_.box), corner_);
        const float width = canvas_.line_width(1) + corner_ * 0.12F;
        const Shape halo = grown(box, width);
        canvas_.fill(outline(halo, 1.8F * width), palette_.backdrop_dark);
        canvas_.fill(outline(halo, width), white);
    }

    void draw_contents() {
        const bool has_control = !button_.key.empty() || button_.on || button_.slider;
        const bool is_wide = face_.width > 2.2F * side_;
        const bool is_tight =
            !is_wide || button_.keeps_icon || (!has_control && side_ < small_side);
        const float margin = side_ * (is_tight ? 0.16F : 0.3F);
        Rect room{face_.x + margin, face_.y, face_.width - 2 * margin, face_.height};
        if (button_.is_stacked) {
            draw_stacked(room);
            return;
        }
        if (button_.slider) {
            room.width = draw_slider(saturate(*button_.slider)) - room.x;
        } else if (button_.on && ui::has_groove(button_)) {
            room.width = draw_switch(*button_.on, room.right()) - room.x;
        }
        grow_font({room.width, room.height});
        if (!button_.key.empty() && has_room_for_shortcut(room.width)) {
            room.width = draw_shortcut(room) - room.x;
        }
        draw_label(room, has_control ? Align::left : Align::centre);
    }

    /// Returns the width of the shortcut and its gap, at a font size of 1.
    float shortcut_width() const {
        const bool has_key = !button_.key.empty() && !button_.is_stacked;
        return has_key ? key_size * canvas_.fonts().width(files::printable(button_.key)) +
                             gap_before_key
                       : 0;
    }

    bool has_room_for_shortcut(float width) const {
        const float most_shrink = canvas_.text_growth() > 1 ? 1 : 0.8F;
        const float text = most_shrink * canvas_.fonts().width(files::printable(button_.text));
        return !button_.keeps_icon ||
               (icon_size + gap_after_icon + text + shortcut_width()) * font_size_ <= width;
    }

    /// The icon, the text and the shortcut grow together, so that none takes room from another.
    /// A shortcut that can be dropped gives way to the text.
    void grow_font(ui::Size room) {
        const float key = button_.keeps_icon ? 0 : shortcut_width();
        const float icon = button_.icon == ui::Icon::none ? 0 : icon_size + gap_after_icon;
        font_size_ *= fitting_growth(canvas_, [&](float growth) {
            const float size = font_size_ * growth;
            return size <= largest_font * side_ && key * size <= key_share * room.width &&
                   has_room_for(canvas_, button_.text, size,
                                {room.width - (icon + key) * size, room.height});
        });
    }

    /// Fits the text on one line, or on two if one would cut it short.
    Paragraph fit_unless_cut(std::string_view text, float size, ui::Size room) const {
        const Paragraph one_line = fit_text(canvas_, text, size, room);
        const ui::Size inside{room.width, 0.9F * room.height};
        return one_line.is_cut_short ? fit_text(canvas_, text, size, inside, 2) : one_line;
    }

    /// Draws the icon and the text, but may omit the icon if the text would have to shrink much.
    void draw_label(Rect room, Align align) const {
        if (button_.text.empty()) {
            const float size = side_ * 0.54F;
            const float x = align == Align::left ? room.x + size / 2 : room.centre().x;
            draw_icon(canvas_, button_.icon, {x, room.centre().y}, size, ink());
            return;
        }
        const float icon = font_size_ * icon_size;
        const float icon_room = icon + font_size_ * gap_after_icon;
        const Paragraph alone = fit_unless_cut(button_.text, font_size_, {room.width, room.height});
        const Paragraph words =
            fit_text(canvas_, button_.text, font_size_, {room.width - icon_room, room.height});
        const bool has_room = alone.lines.size() == 1 && !words.is_cut_short &&
                              width_of(canvas_, alone) * 0.88F + icon_room <= room.width;
        if (button_.icon == ui::Icon::none || !(has_room || button_.keeps_icon)) {
            draw_text(canvas_, alone, room, align, ink());
            return;
        }
        const float spare = room.width - icon_room - width_of(canvas_, words);
        const float left = room.x + (align == Align::left ? 0 : spare / 2);
        draw_icon(canvas_, button_.icon, {left + icon / 2, room.centre().y}, icon, ink());
        draw_text(canvas_, words, {left + icon_room, room.y, 0, room.height}, Align::left, ink());
    }

    void draw_stacked(Rect room) {
        draw_caption(canvas_, button_.key, font_size_ * 0.5F,
                     {room.x, room.y + 0.62F * room.height, room.width, 0.3F * room.height},
                     key_ink());
        const Rect above{room.x, room.y + 0.08F * room.height, room.width, 0.54F * room.height};
        grow_font({above.width, above.height});
        draw_label(above, Align::centre);
    }

    // The next three functions draw at the right, and return the x where the label must end.

    float draw_shortcut(Rect room) const {
        const Paragraph key = fit_unless_cut(button_.key, font_size_ * key_size,
                                             {room.width * key_share, room.height});
        draw_text(canvas_, key, room, Align::right, key_ink());
        return room.right() - width_of(canvas_, key) - font_size_ * gap_before_key;
    }

    float draw_switch(bool on, float right) const {
        const float radius = side_ * 0.25F;
        const Point first{right - 2.6F * radius, face_.centre().y};
        const Point last{right - radius, first.y};
        draw_groove(first, last, 2 * radius, on ? 1 : 0);
        const Point knob = on ? last : first;
        canvas_.fill(disc(knob, radius * 0.76F), on ? palette_.backdrop_dark : palette_.dim);
        if (on) {
            draw_icon(canvas_, ui::Icon::tick, knob, radius, palette_.accent);
        }
        return first.x - 1.5F * radius;
    }

    float draw_slider(float value) const {
        const Rect track = ui::slider_track(button_.box);
        const Point first{track.x, face_.centre().y};
        const Point last{track.right(), first.y};
        const float radius = side_ * 0.2F;
        draw_groove(first, last, side_ * 0.17F, value);
        canvas_.fill_outlined(disc(between(first, last, value), radius), palette_.cream,
                              palette_.backdrop_dark, canvas_.line_width(1));
        return track.x - 1.5F * radius;
    }

    void draw_groove(Point first, Point last, float width, float filled) const {
        canvas_.fill_outlined(line({first, last}, width), palette_.backdrop_dark,
                              palette_.high_contrast ? white : palette_.backdrop_dark, 1);
        if (filled > 0) {
            canvas_.fill(line({first, between(first, last, filled)}, width),
                         button_.enabled ? palette_.accent : palette_.dim);
        }
    }

    const Canvas& canvas_;
    const Palette& palette_;
    const Button& button_;
    float side_; ///< The button's shorter side, which all other sizes are proportional to.
    float corner_;
    float depth_;
    float font_size_;
    Rect face_;
};

} // namespace

void draw(const Canvas& canvas, const Button& button) {
    if (button.emphasis != Emphasis::unseen) {
        ButtonPainter(canvas, button).draw();
    }
}

} // namespace chimp::draw
