#include "chimp/trace/trace.hpp"

#include "chimp/rules/notation.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

namespace chimp::trace {
namespace {

using Json = nlohmann::ordered_json;

/// Rounds to two decimal places, and writes a whole number without a decimal point.
Json json_number(float value) {
    const long hundredths = std::lround(value * 100);
    return hundredths % 100 == 0 ? Json(hundredths / 100)
                                 : Json(static_cast<double>(hundredths) / 100);
}

Json json_centre(ui::Rect box) {
    return {std::lround(box.centre().x), std::lround(box.centre().y)};
}

template <class Number>
Json json_count(std::optional<Number> count) {
    return count ? Json(*count) : Json();
}

void trace_play(Json& line, const ui::PlayFacts& play) {
    line["level"] = play.level;
    line["moves"] = play.moves;
    line["par"] = json_count(play.par);
    line["fewest"] = json_count(play.fewest);
    line["dead_end"] = play.dead_end;
    line["won"] = play.won;
    line["hint_step"] = play.hint_step;
    line["hint_move"] = play.hint_move;
    line["watching"] = play.watching;
    line["says"] = play.says;
    line["code"] = play.code;
    line["errors"] = play.errors;
}

Json json_grid(ui::Grid grid) {
    return {{"x", json_number(grid.origin.x)},
            {"y", json_number(grid.origin.y)},
            {"cell", json_number(grid.cell)}};
}

void trace_editor(Json& line, const ui::EditorFacts& editor) {
    line["level"] = editor.level;
    line["board"] = json_grid(editor.grid);
    line["rows"] = editor.rows;
    line["file"] = editor.file;
    line["unsaved"] = editor.unsaved;
    line["verdict"] = editor.verdict;
    line["par"] = json_count(editor.par);
    line["positions"] = json_count(editor.positions);
    line["useless"] = editor.useless ? Json(names_of(*editor.useless)) : Json();
    line["needs"] = editor.needs ? Json(*editor.needs) : Json();
    line["ideas"] = editor.ideas ? Json(*editor.ideas) : Json();
    line["pinned"] = editor.pinned;
    line["answer"] = editor.answer;
    line["question"] = editor.question;
}

void trace_board(Json& line, const ui::BoardFacts& board) {
    line["board"] = json_grid(board.grid);
    line["balls"] = Json::array();
    for (const Ball& ball : board.balls) {
        line["balls"].push_back(
            {{"cell", name(ball.cell)}, {"colour", name(ball.colour)}, {"home", name(ball.home)}});
    }
    line["hold"] = nullptr;
    if (board.hold) {
        line["hold"] = {{"from", name(board.hold->from)},
                        {"rest", name(board.hold->rest)},
                        {"touching", board.hold->touching},
                        {"resting", board.hold->resting}};
    }
    line["chosen"] = board.chosen ? Json(name(*board.chosen)) : Json();
}

void trace_buttons(Json& line, const ui::View& view) {
    line["buttons"] = Json::object();
    line["disabled"] = Json::array();
    line["values"] = Json::object();
    for (const ui::Button& button : view.all<ui::Button>()) {
        line["buttons"][button.name] = json_centre(button.box);
        if (!button.enabled) {
            line["disabled"].push_back(button.name);
        }
        if (button.on) {
            line["values"][button.name] = *button.on;
        } else if (button.slider) {
            line["values"][button.name] = json_number(*button.slider);
        }
    }
}

void trace_items(Json& line, const ui::View& view) {
    line["texts"] = Json::array();
    for (const ui::Item& item : view.items) {
        if (const auto* label = std::get_if<ui::Label>(&item)) {
            line["texts"].push_back(label->text);
        } else if (const auto* counter = std::get_if<ui::Counter>(&item)) {
            line["counters"][counter->name] = counter->value;
        } else if (const auto* tube = std::get_if<ui::TubeGlass>(&item)) {
            line["tubes"].push_back(json_centre(tube->box));
        }
    }
}

} // namespace

void Trace::record(const ui::View& view, ui::Seconds now) {
    Json line{{"screen", view.screen}};
    if (view.play) {
        trace_play(line, *view.play);
    }
    if (view.board) {
        trace_board(line, *view.board);
    }
    if (view.sort) {
        line["sort"] = {{"board", view.sort->board},
                        {"lifted", json_count(view.sort->lifted)},
                        {"cursor", view.sort->cursor}};
    }
    if (view.own_board) {
        line["own_board"] = {{"board", view.own_board->board},
                             {"pours", view.own_board->pours},
                             {"step", view.own_board->step}};
    }
    if (view.editor) {
        trace_editor(line, *view.editor);
    }
    trace_buttons(line, view);
    trace_items(line, view);
    line["language"] = view.language;
    line["player"] = view.player;
    line["focus"] = view.focus;
    line["notice"] = view.notice;
    line["working"] = view.working;
    line["reading"] = view.reading;
    line["saving"] = view.saving;
    line["moving"] = view.changes_at <= now;
    line["takes_text"] = view.text_field.has_value();
    line["cursor"] = view.cursor == ui::Cursor::hand ? "hand" : "arrow";
    line["high_contrast"] = view.high_contrast;
    line["size"] = {json_number(view.size.width), json_number(view.size.height)};

    // ASCII output keeps a level's text from controlling a terminal. File names may be bad UTF-8.
    std::string text = line.dump(-1, ' ', true, Json::error_handler_t::replace);
    if (text != last_) {
        out_ << text << '\n' << std::flush;
        last_ = std::move(text);
    }
}

} // namespace chimp::trace
