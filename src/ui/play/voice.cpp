#include "play/voice.hpp"

#include "board/cause_words.hpp"

#include "chimp/files/text.hpp"
#include "chimp/modes/pack_progress.hpp"
#include "chimp/solve/technique.hpp"

#include <fmt/ranges.h>

namespace chimp::ui {
namespace {

using session::Hint;
using session::Rise;
using session::Standing;
using LevelSession = session::Session<session::LevelGame>;
using SortSession = session::Session<session::SortGame>;

std::string moves_text(int count) {
    return files::counted(static_cast<std::size_t>(count), "move");
}

std::string over_par_words(int over, const std::vector<Rise>& rises) {
    constexpr std::size_t most_listed = 5;
    if (rises.empty()) {
        return fmt::format("{} over par.", moves_text(over));
    }
    if (rises.size() > most_listed) {
        return fmt::format("{} over par. Fewest rose {} times.", moves_text(over), rises.size());
    }
    if (rises.size() == 1) {
        return fmt::format("{} over par. Fewest rose at move {}.", moves_text(over), rises[0].move);
    }
    std::vector<int> earlier(rises.size() - 1);
    std::transform(rises.begin(), rises.end() - 1, earlier.begin(), std::mem_fn(&Rise::move));
    return fmt::format("{} over par. Fewest rose at moves {} and {}.", moves_text(over),
                       fmt::join(earlier, ", "), rises.back().move);
}

Speech on_win(const Standing& standing, const std::vector<Rise>& rises, bool is_trial) {
    const std::optional<int> par = standing.start.fewest;
    if (!par) {
        return {"Solved!", fmt::format("In {}.", moves_text(standing.moves))};
    }
    if (standing.moves > *par) {
        return {standing.hinted ? "Solved, with a hint" : "Solved!",
                over_par_words(standing.moves - *par, rises)};
    }
    if (is_trial) {
        return {"Perfect!", "That’s par."};
    }
    if (standing.hinted) {
        return {"Par, with a hint", "Play again with no hints to earn the banana."};
    }
    return {"Perfect!", "That’s par, so the banana is yours."};
}

Speech with_news(Speech speech, const Occasion& occasion) {
    if (occasion.streak > 0) {
        speech.title = occasion.streak == 1 ? "Day 1 of a streak!"
                                            : fmt::format("{} days in a row!", occasion.streak);
    }
    return {occasion.is_top_banana ? "Top banana!" : speech.title, speech.text};
}

Reaction on_playback(const Standing& standing, const std::vector<Rise>& rises) {
    const int made = standing.moves;
    const std::string count = made == 0 ? "From the start…" : fmt::format("Move {}", made);
    if (standing.playback == session::Playback::answer) {
        return {Mood::pleased, {"A shortest answer", count}};
    }
    if (standing.playback == session::Playback::shared) {
        return {Mood::pleased, {"A shared answer", count}};
    }
    if (standing.hint == Hint::move) {
        return {Mood::thinking,
                {"This was better",
                 fmt::format("The marked move keeps Fewest at {}.", standing.at_least)}};
    }
    if (rises.empty() || rises.back().move != made) {
        return {Mood::calm, {"Your moves", count}};
    }
    return {Mood::thinking,
            {fmt::format("Move {} cost you", made),
             fmt::format("Fewest rose to {}.", rises.back().fewest)}};
}

/// Empty if what came of asking was a move.
Speech hint_reply(Hint hint) {
    switch (hint) {
    case Hint::thinking:
        return {"Let me think…"};
    case Hint::out_of_reach:
        return {"Too big for me", "I can’t see a win from here yet."};
    case Hint::unwinnable:
        return {"No hint can help", "This board cannot be won at all."};
    case Hint::back_on_track:
        return {"Back on track", "You can still win from here."};
    case Hint::out_of_dead_end:
        return {"Out of the dead end", "Let’s try from here."};
    default:
        return {};
    }
}

std::string hint_words(const LevelSession& session, Hint hint) {
    const Outcome made = outcome(session.attempt().game().puzzle.board,
                                 session.attempt().position(), session.hinted_move().value());
    if (hint == Hint::piece) {
        return fmt::format("Move the marked {} ball. Ask again to see where.",
                           name(made.mover.colour));
    }
    if (made.met) {
        return fmt::format("Push it into the {} ball.", name(made.met->colour));
    }
    return made.born ? "Push it into the filter." : "Roll it to the marked cell.";
}

std::string hint_words(const SortSession& /*session*/, Hint hint) {
    return hint == Hint::piece ? "Pour from the marked tube. Ask again to see where."
                               : "Pour the marked tube into the one under the yellow arrow.";
}

bool mud_lost_it(const LevelSession& session) {
    const session::LevelAttempt& attempt = session.attempt();
    const std::size_t before = session.last_winnable();
    const std::optional<Move> move =
        before < attempt.done() ? attempt.last_move(before + 1) : std::nullopt;
    return move && solve::uses(attempt.game().puzzle.board, attempt.position(before), *move,
                               solve::Technique::mud);
}

std::string dead_end_words(const LevelSession& session, bool lost_from_start) {
    const std::optional<solve::Cause> cause = session.solver().cause();
    if (lost_from_start) {
        return cause ? unwinnable_sentence(*cause) : "No moves can win this level.";
    }
    if (mud_lost_it(session)) {
        return "That made mud, and it’s no help there.";
    }
    return cause ? dead_end_sentence(*cause) : "There’s no way to win from here.";
}

std::string dead_end_words(const SortSession& session, bool lost_from_start) {
    if (lost_from_start) {
        return "This board cannot be sorted at all.";
    }
    return choices(session.attempt().position()).empty()
               ? "No pour is left. Let’s undo."
               : "These can’t be sorted from here. Let’s undo.";
}

Speech greeting(const session::Prospect& start, const std::optional<files::Result>& best) {
    if (best) {
        return {modes::earns_banana(*best) ? "You’ve mastered this" : "Hello again!",
                best->hinted ? fmt::format("Your best is {}, with a hint.", moves_text(best->moves))
                             : fmt::format("Your best is {}.", moves_text(best->moves))};
    }
    if (start.range) {
        return {"A big one!", fmt::format("I can do it in {}. Can you do better?",
                                          moves_text(start.range->most))};
    }
    return start.fewest ? Speech{"Take your time",
                                 fmt::format("It can be done in {}.", moves_text(*start.fewest))}
                        : Speech{};
}

} // namespace

template <class Game>
Reaction reaction_to(const session::Session<Game>& session, const Standing& standing,
                     const Environment& env, const Occasion& occasion) {
    if (standing.won) {
        return {Mood::cheering,
                with_news(on_win(standing, session.rises(), occasion.is_trial), occasion)};
    }
    if (!standing.in_play()) {
        return on_playback(standing, session.rises());
    }
    if (!occasion.hint.empty()) {
        return {warns(env, standing) ? Mood::worried : Mood::thinking, occasion.hint};
    }
    if (Speech reply = hint_reply(standing.hint); !reply.empty()) {
        return {Mood::thinking, std::move(reply)};
    }
    if (warns(env, standing)) {
        return {Mood::worried,
                {standing.start.lost ? "This can’t be won" : "Dead end!",
                 dead_end_words(session, standing.start.lost)}};
    }
    if (session.hinted_move()) {
        return {Mood::pleased, {"Psst!", hint_words(session, standing.hint)}};
    }
    if (!occasion.remark.empty()) {
        return {Mood::calm, occasion.remark};
    }
    if (standing.moves == 0 && (occasion.tip.empty() || occasion.best)) {
        return {Mood::calm, greeting(standing.start, occasion.best)};
    }
    const bool is_working_it_out = standing.moves > 0 && standing.working && !standing.now.fewest;
    return {is_working_it_out ? Mood::thinking : Mood::calm, {"", occasion.tip}};
}

template Reaction reaction_to(const LevelSession&, const Standing&, const Environment&,
                              const Occasion&);
template Reaction reaction_to(const SortSession&, const Standing&, const Environment&,
                              const Occasion&);

} // namespace chimp::ui
