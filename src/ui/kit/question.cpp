#include "kit/question.hpp"

#include "kit/layout.hpp"

namespace chimp::ui {

void add_question(Page& page, const Question& question, const Handler& dismiss,
                  const Handler& cancel) {
    const float scale = page.env.scale();
    const Rect card = dialog_area(page.env, {640, 270 * page.env.text_growth()});
    page.veil();
    page.add(Panel{card, Surface::card, 22 * scale});
    Rect inside = card.inset((page.env.is_narrow() ? 14.0F : 24.0F) * scale);
    page.add(Label{cut_top(inside, 44 * page.env.text_scale()), question.title, 28 * scale,
                   Tone::ink, Align::centre, 2});
    const Rect row = cut_bottom(inside, 56 * scale, 12 * scale);
    page.add(Label{inside, question.text, 19 * scale, Tone::faint_ink, Align::centre, 4});

    std::vector<Choice> choices = question.choices;
    choices.push_back({"cancel", page.env.tr("Cancel")});
    const int count = static_cast<int>(choices.size());
    for (int i = 0; i < count; ++i) {
        const Choice& choice = choices[static_cast<std::size_t>(i)];
        page.button({.name = choice.name,
                     .box = grid_box(row, count, 1, spacing(page.env, 12), i),
                     .text = choice.text,
                     .emphasis = i == 0 && count > 1 ? Emphasis::primary : Emphasis::plain},
                    [dismiss, cancel, take = choice.take](Screen& screen) {
                        dismiss(screen);
                        if (take) {
                            take();
                        } else if (cancel) {
                            cancel(screen);
                        }
                    });
    }
}

bool dismiss_on_back(std::optional<Question>& question, Command command) {
    const bool dismisses = question && command.action == Action::back;
    if (dismisses) {
        question.reset();
    }
    return dismisses;
}

} // namespace chimp::ui
