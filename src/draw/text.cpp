#include "text.hpp"

#include "fonts.hpp"
#include "items.hpp"

namespace chimp::draw {
namespace {

/// These are fractions of the font size. Text looks centred when its capital letters are.
constexpr float cap_height = 0.7F;
constexpr float gap_after_lead = 0.36F;
constexpr float plate_margin = 0.7F;

// Enlarged text leaves this much of its box free, which keeps accents clear of its neighbours.
constexpr float spare_width = 0.3F;
constexpr float spare_height = 0.2F;

constexpr float least_legible_pixels = 10.5F;

LineMeasurer measurer(const Canvas& canvas) {
    return [&canvas](std::string_view words) { return canvas.fonts().width(words); };
}

/// A paragraph may take more lines as it grows, but a single line stays one.
int line_limit(const ui::Label& label, float growth) {
    return label.lines > 1 && growth > 1 ? 2 * label.lines : label.lines;
}

float aligned_left(Rect box, float width, ui::Align align) {
    if (align == ui::Align::left) {
        return box.x;
    }
    return align == ui::Align::right ? box.right() - width : box.centre().x - width / 2;
}

} // namespace

Paragraph fit_text(const Canvas& canvas, std::string_view text, float size, ui::Size room,
                   int most_lines) {
    // A single line is still recognisable when truncated, but a paragraph must shrink instead.
    const float least_size = most_lines == 1 ? least_legible_pixels * canvas.pixel() : 0;
    Paragraph paragraph = fit_paragraph(text, size, room, most_lines, measurer(canvas), least_size);
    // Enlarged lines stand a little further apart, so that no accent meets a descender.
    paragraph.spacing += canvas.text_growth() > 1 ? 0.04F : 0;
    return paragraph;
}

bool has_room_for(const Canvas& canvas, std::string_view text, float size, ui::Size room,
                  int most_lines) {
    return fits_whole(text, size,
                      {room.width - spare_width * size, room.height - spare_height * size},
                      most_lines, measurer(canvas));
}

float fitting_growth(const Canvas& canvas, const std::function<bool(float growth)>& fits) {
    constexpr float step = 0.05F;
    const int steps = static_cast<int>(std::ceil((canvas.text_growth() - 1) / step));
    for (int i = 0; i < steps; ++i) {
        const float growth = canvas.text_growth() - step * static_cast<float>(i);
        if (fits(growth)) {
            return growth;
        }
    }
    return 1;
}

float width_of(const Canvas& canvas, const Paragraph& paragraph) {
    float widest = 0;
    for (const std::string& words : paragraph.lines) {
        widest = std::max(widest, canvas.fonts().width(words) * paragraph.size);
    }
    return widest;
}

void draw_text(const Canvas& canvas, const Paragraph& paragraph, Rect box, ui::Align align,
               Rgba colour) {
    const float step = paragraph.size * paragraph.spacing;
    float baseline = box.centre().y + (step - paragraph.height() + paragraph.size * cap_height) / 2;
    for (const std::string& words : paragraph.lines) {
        auto mask = canvas.fonts().render(words, paragraph.size / canvas.pixel());
        const float width = static_cast<float>(mask->width) * canvas.pixel();
        canvas.fill_mask(std::move(mask), {aligned_left(box, width, align), baseline}, colour);
        baseline += step;
    }
}

void draw_caption(const Canvas& canvas, std::string_view text, float size, Rect box, Rgba colour) {
    const ui::Size room{box.width, box.height};
    size *= fitting_growth(
        canvas, [&](float growth) { return has_room_for(canvas, text, size * growth, room); });
    draw_text(canvas, fit_text(canvas, text, size, room), box, ui::Align::centre, colour);
}

void draw(const Canvas& canvas, const ui::Label& label) {
    const float margin = label.on_plate ? label.size * plate_margin : 0;
    const Rect box{label.box.x + margin, label.box.y, label.box.width - 2 * margin,
                   label.box.height};
    const auto set_lead = [&](float size) {
        return fit_text(canvas, label.lead, size, {box.width / 2, box.height});
    };
    const auto indent_after = [&](const Paragraph& lead) {
        return label.lead.empty() ? 0 : width_of(canvas, lead) + lead.size * gap_after_lead;
    };
    const auto room_at = [&](float size) {
        return ui::Size{box.width - indent_after(set_lead(size)), box.height};
    };
    const float growth = fitting_growth(canvas, [&](float tried) {
        const float size = label.size * tried;
        return has_room_for(canvas, label.text, size, room_at(size), line_limit(label, tried));
    });
    const float size = label.size * growth;
    const Paragraph words =
        fit_text(canvas, label.text, size, room_at(size), line_limit(label, growth));
    const Paragraph lead = set_lead(words.size);
    const float indent = indent_after(lead);
    const float width = indent + width_of(canvas, words);
    const float left = aligned_left(box, width, label.align);
    if (label.on_plate && width > 0) {
        draw(canvas, ui::Panel{{left - margin, box.y, width + 2 * margin, box.height},
                               ui::Surface::well,
                               std::min(0.3F * box.height, margin)});
    }
    const float first_line = std::min(0.0F, lead.height() - words.height()) / 2;
    draw_text(canvas, lead, {left, box.y + (words.lines.empty() ? 0 : first_line), 0, box.height},
              ui::Align::left, canvas.palette().accent);
    draw_text(canvas, words, {left + indent, box.y, width - indent, box.height},
              label.lead.empty() ? label.align : ui::Align::left, canvas.palette().of(label.tone));
}

} // namespace chimp::draw
