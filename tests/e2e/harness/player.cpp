#include "e2e/harness/player.hpp"

#include <algorithm>
#include <cmath>

namespace chimp::test {
namespace {

bool has_values(const Shown& shown, const Shown& values) {
    if (!values.is_object() || !shown.is_object()) {
        return shown == values;
    }
    for (const auto& [key, value] : values.items()) {
        if (!shown.contains(key) || !has_values(shown.at(key), value)) {
            return false;
        }
    }
    return true;
}

Words mouse_to(const std::string& window, Spot spot) {
    return {"mousemove", "--window", window, std::to_string(std::lround(spot.x)),
            std::to_string(std::lround(spot.y))};
}

} // namespace

Player::Player(const Desk& desk, const Words& arguments, const Words& environment)
    : desk_(desk), game_(desk.environment() + environment +
                         Words{program("cheery-chimp"), "--trace"} + arguments) {
    wait_until("the first frame", [](const Shown& line) { return line.contains("screen"); });
    const std::string found = desk_.xdotool({"search", "--sync", "--name", "^Cheery Chimp$"});
    window_ = found.substr(0, found.find('\n'));
    window("windowfocus");
}

const Shown& Player::wait_until(const std::string& what,
                                const std::function<bool(const Shown&)>& test) {
    const Deadline deadline = patience();
    try {
        while (!test(shown_)) {
            const std::optional<std::string> line = game_.read_line(deadline);
            if (!line) {
                throw std::runtime_error("the game exited with " + std::to_string(game_.wait()));
            }
            shown_ = Shown::parse(*line);
        }
    } catch (const std::exception& error) {
        throw std::runtime_error(std::string(error.what()) + "\nwanted: " + what +
                                 "\nlast shown: " + shown_.dump());
    }
    return shown_;
}

const Shown& Player::wait_for(const Shown& values) {
    return wait_until(values.dump(), [&](const Shown& line) { return has_values(line, values); });
}

void Player::wait_for_notice(const std::string& part) {
    wait_until(part, [&](const Shown& line) {
        return line.at("notice").get<std::string>().find(part) != std::string::npos;
    });
}

Spot Player::cell(const std::string& name, double across, double down) {
    wait_until("a board", [](const Shown& line) { return line.contains("board"); });
    const Shown& board = shown_.at("board");
    const auto side = board.at("cell").get<double>();
    const Cell which = cell_of(name);
    return {board.at("x").get<double>() + (which.x() + 0.5 + across) * side,
            board.at("y").get<double>() + (which.y() + 0.5 + down) * side};
}

Spot Player::button(const std::string& name) {
    wait_until("the button " + name, [&](const Shown& line) {
        const Words disabled = line.at("disabled");
        return line.at("buttons").contains(name) && std::ranges::count(disabled, name) == 0;
    });
    const Shown& centre = shown_.at("buttons").at(name);
    return {centre.at(0).get<double>(), centre.at(1).get<double>()};
}

void Player::move_to(Spot spot) const {
    desk_.xdotool(mouse_to(window_, spot));
}

void Player::press(Spot spot) const {
    desk_.xdotool(mouse_to(window_, spot) + Words{"mousedown", "1"});
}

void Player::release() const {
    desk_.xdotool({"mouseup", "1"});
}

void Player::click(Spot spot) const {
    desk_.xdotool(mouse_to(window_, spot) + Words{"mousedown", "1", "mouseup", "1"});
}

void Player::keys(const Words& names) const {
    desk_.xdotool(Words{"key"} + names);
}

void Player::type(const std::string& text) const {
    desk_.xdotool({"type", "--", text});
}

void Player::grab(const std::string& ball) {
    press(cell(ball));
    wait_for({{"hold", {{"from", ball}}}});
}

void Player::let_go() {
    release();
    wait_until("an empty hand",
               [](const Shown& line) { return !line.contains("hold") || line["hold"].is_null(); });
}

void Player::drag(const std::string& move) {
    const std::size_t sign = move.find_first_of("+-");
    const std::string target = move.substr(sign + 1);
    grab(move.substr(0, sign));
    const Shown before = shown_.at("balls");
    move_to(cell(target));
    if (move[sign] == '-') {
        wait_for({{"hold", {{"rest", target}}}});
        release();
    }
    // The list of moves is no guide, as a ball's roll joins up with its last one.
    wait_until(move, [&](const Shown& line) { return line.at("balls") != before; });
    let_go();
}

void Player::window(const std::string& command, const Words& arguments) const {
    desk_.xdotool(Words{command, window_} + arguments);
}

int Player::end(int signal) {
    return game_.end(signal);
}

std::string colour_at(const Shown& shown, const std::string& cell) {
    for (const Shown& ball : shown.at("balls")) {
        if (ball.at("cell") == cell) {
            return ball.at("colour");
        }
    }
    return "";
}

} // namespace chimp::test
