#include "playing/voice.hpp"

#include "chimp/files/text.hpp"

namespace chimp::screens {
namespace {

std::string moves_text(int count) {
    return files::counted(static_cast<std::size_t>(count), "move");
}

/// "Fewest rose at moves 2, 5 and 6."
std::string rises_text(const std::vector<Rise>& rises) {
    constexpr std::size_t most_listed = 5;
    if (rises.empty()) {
        return "";
    }
    if (rises.size() > most_listed) {
        return " Fewest rose " + std::to_string(rises.size()) + " times.";
    }
    std::string text = rises.size() == 1 ? " Fewest rose at move " : " Fewest rose at moves ";
    for (std::size_t i = 0; i < rises.size(); ++i) {
        text += std::to_string(rises[i].move);
        const std::size_t left = rises.size() - 1 - i;
        text += std::array{".", " and ", ", "}[std::min<std::size_t>(left, 2)];
    }
    return text;
}

Speech on_win(const Session& session) {
    const play::History& history = session.table().history();
    const int moves = static_cast<int>(history.moves_made(history.done()));
    const std::optional<int> par = session.par();
    if (!par) {
        return {"Solved!", "In " + moves_text(moves) + "."};
    }
    if (moves > *par) {
        return {history.hinted() ? "Solved, with a hint" : "Solved!",
                moves_text(moves - *par) + " over par." + rises_text(session.rises())};
    }
    if (history.hinted()) {
        return {"Par, with a hint", "Play again with no hints to earn the star."};
    }
    return {"Perfect!", "That’s par. There is no shorter way."};
}

Reaction on_playback(const Session& session) {
    const std::size_t made = session.table().history().done();
    const std::string count = made == 0 ? "From the start…" : "Move " + std::to_string(made);
    if (!session.reviewing()) {
        return {Mood::pleased, {"A shortest answer", count}};
    }
    const std::vector<Rise> rises = session.rises();
    if (!rises.empty() && rises.back().move == made) {
        return {
            Mood::thinking,
            {count + " cost you", "Fewest rose to " + std::to_string(rises.back().fewest) + "."}};
    }
    return {Mood::calm, {"Your moves", count}};
}

Speech greeting(const Session& session, const Context& context) {
    const std::optional<files::Result> best = context.progress.result(session.stage().place.board);
    const std::optional<int> par = session.par();
    if (best && session.stage().remembered) {
        return {files::is_at_par(*best) && !best->hinted ? "You’ve mastered this" : "Hello again!",
                "Your best is " + moves_text(best->moves) +
                    (best->hinted ? ", with a hint." : ".")};
    }
    return par ? Speech{"Take your time", "It can be done in " + moves_text(*par) + "."} : Speech{};
}

} // namespace

Reaction reaction_to(const Session& session, const Context& context) {
    Table& table = session.table();
    if (session.playing_back()) {
        return on_playback(session);
    }
    if (session.won()) {
        return {Mood::cheering, on_win(session)};
    }
    if (!session.hint_reply().empty()) {
        return {Mood::thinking, session.hint_reply()};
    }
    if (session.warns()) {
        return {
            Mood::worried,
            {table.prospect(0).lost ? "This can’t be won" : "Dead end!", table.dead_end_words()}};
    }
    if (session.shown_hint().step > 0) {
        return {Mood::pleased, {"Psst!", table.hint_words(session.shown_hint())}};
    }
    if (Speech remark = table.remark(); !remark.empty()) {
        return {Mood::calm, std::move(remark)};
    }
    if (table.history().at_start(table.history().done())) {
        return {Mood::calm, greeting(session, context)};
    }
    return {table.working() && !session.prospect().fewest ? Mood::thinking : Mood::calm};
}

} // namespace chimp::screens
