#include "play/voice.hpp"

#include "board/cause_words.hpp"
#include "kit/labels.hpp"
#include "play/praise.hpp"

#include "chimp/modes/pack_progress.hpp"
#include "chimp/solve/idea.hpp"

namespace chimp::ui {
namespace {

using i18n::Translator;
using session::AttemptStatus;
using session::CostlyMove;
using session::Hint;
using LevelSession = session::Session<session::LevelGame>;
using SortSession = session::Session<session::SortGame>;

std::string over_par_words(const Translator& tr, int over,
                           const std::vector<CostlyMove>& costly_moves) {
    constexpr std::size_t most_listed = 5;
    if (costly_moves.empty()) {
        return tr.plural("{} move over par.", "{} moves over par.", over);
    }
    if (costly_moves.size() > most_listed) {
        return tr.plural("{} move over par. Fewest rose {} times.",
                         "{} moves over par. Fewest rose {} times.", over, costly_moves.size());
    }
    if (costly_moves.size() == 1) {
        return tr.plural("{} move over par. Fewest rose at move {}.",
                         "{} moves over par. Fewest rose at move {}.", over, costly_moves[0].move);
    }
    std::vector<std::string> earlier(costly_moves.size() - 1);
    std::transform(costly_moves.begin(), costly_moves.end() - 1, earlier.begin(),
                   [](const CostlyMove& costly) { return std::to_string(costly.move); });
    return tr.plural("{} move over par. Fewest rose at moves {} and {}.",
                     "{} moves over par. Fewest rose at moves {} and {}.", over, tr.list(earlier),
                     costly_moves.back().move);
}

Feat feat_of(const AttemptStatus& won, const ChimpContext& context) {
    if (won.hinted || won.start.fewest != won.moves) {
        return Feat::solved;
    }
    const bool is_hard = won.moves >= least_hard_par;
    return is_hard && context.is_in_pack && context.is_banana_new ? Feat::first_hard_banana
                                                                  : Feat::par;
}

Speech win_speech(const Translator& tr, const std::string& praise, const AttemptStatus& status,
                  const std::vector<CostlyMove>& costly_moves, const ChimpContext& context) {
    const std::optional<int> par = status.start.fewest;
    if (!par) {
        return {praise, tr.plural("In {} move.", "In {} moves.", status.moves)};
    }
    if (status.moves > *par) {
        return {status.hinted ? tr("Solved, with a hint") : praise,
                over_par_words(tr, status.moves - *par, costly_moves)};
    }
    if (context.is_test_play) {
        return {tr("Perfect!"), tr("That’s par.")};
    }
    if (status.hinted) {
        return {tr("Par, with a hint"), tr("Play again with no hints to earn the banana.")};
    }
    if (feat_of(status, context) == Feat::first_hard_banana) {
        return {praise, tr("Par, on one as hard as that! Have a banana.")};
    }
    return {praise, context.is_in_pack ? tr("That’s par, so the banana is yours.")
                                       : tr("That’s par. It can’t be done in fewer moves.")};
}

/// The top banana and a Daily streak are bigger news than the win, so they replace its title.
Speech with_special_title(const Translator& tr, Speech speech, const ChimpContext& context) {
    if (context.is_top_banana) {
        speech.title = tr("Top banana!");
    } else if (context.streak == 1) {
        speech.title = tr("Day 1 of a streak!");
    } else if (context.streak > 1) {
        speech.title = tr.plural("{} day in a row!", "{} days in a row!", context.streak);
    }
    return speech;
}

Reaction on_playback(const Translator& tr, const AttemptStatus& status,
                     const std::vector<CostlyMove>& costly_moves) {
    const int made = status.moves;
    const std::string count = made == 0 ? tr("From the start…") : tr("Move {}", made);
    if (status.playback == session::Playback::answer) {
        return {Mood::pleased, {tr("A shortest answer"), count}};
    }
    if (status.playback == session::Playback::shared) {
        return {Mood::pleased, {tr("A shared answer"), count}};
    }
    if (status.playback == session::Playback::best) {
        return {Mood::pleased, {tr("Your best win"), count}};
    }
    if (status.hint == Hint::move) {
        return {
            Mood::thinking,
            {tr("This was better"), tr("The marked move keeps Fewest at {}.", status.at_least)}};
    }
    if (costly_moves.empty() || costly_moves.back().move != made) {
        return {Mood::calm, {tr("Your moves"), count}};
    }
    return {Mood::thinking,
            {tr("Move {} cost you", made), tr("Fewest rose to {}.", costly_moves.back().fewest)}};
}

/// Returns an empty speech if the hint is a move, which hint_words() describes.
Speech hint_reply(const Translator& tr, Hint hint) {
    switch (hint) {
    case Hint::thinking:
        return {tr("Let me think…")};
    case Hint::out_of_reach:
        return {tr("Too big for me"), tr("I can’t see a win from here yet.")};
    case Hint::unwinnable:
        return {tr("No hint can help"), tr("This board cannot be won at all.")};
    case Hint::back_on_track:
        return {tr("Back on track"), tr("You can still win from here.")};
    case Hint::out_of_dead_end:
        return {tr("Out of the dead end"), tr("Let’s try from here.")};
    default:
        return {};
    }
}

std::string hint_words(const Translator& tr, const LevelSession& session, Hint hint) {
    const Outcome made = outcome(session.attempt().game().puzzle.board,
                                 session.attempt().position(), session.hinted_move().value());
    if (hint == Hint::piece) {
        return tr("Move the marked ball: {}. Ask again to see where.",
                  tr(label(made.mover.colour)));
    }
    if (made.met) {
        return tr("Push it into this ball: {}.", tr(label(made.met->colour)));
    }
    return made.born ? tr("Push it into the filter.") : tr("Roll it to the marked cell.");
}

std::string hint_words(const Translator& tr, const SortSession& /*session*/, Hint hint) {
    return hint == Hint::piece ? tr("Pour from the marked tube. Ask again to see where.")
                               : tr("Pour the marked tube into the one under the yellow arrow.");
}

bool was_lost_by_making_mud(const LevelSession& session) {
    const session::LevelAttempt& attempt = session.attempt();
    const std::size_t before = session.last_winnable();
    const std::optional<Move> move =
        before < attempt.done() ? attempt.last_move(before + 1) : std::nullopt;
    return move && solve::uses(attempt.game().puzzle.board, attempt.position(before), *move,
                               solve::Technique::mud);
}

std::string dead_end_words(const Translator& tr, const LevelSession& session,
                           bool lost_from_start) {
    const std::optional<solve::LossCause> cause = session.solver().cause();
    if (lost_from_start) {
        return cause ? unwinnable_sentence(tr, *cause) : tr("No moves can win this level.");
    }
    if (was_lost_by_making_mud(session)) {
        return tr("That made mud, and it’s no help there.");
    }
    return cause ? dead_end_sentence(tr, *cause) : tr("There’s no way to win from here.");
}

std::string dead_end_words(const Translator& tr, const SortSession& session, bool lost_from_start) {
    if (lost_from_start) {
        return tr("This board cannot be sorted at all.");
    }
    return choices(session.attempt().position()).empty()
               ? tr("No pour is left. Let’s undo.")
               : tr("These can’t be sorted from here. Let’s undo.");
}

Speech greeting(const Translator& tr, const session::FewestBounds& start,
                const std::optional<files::Result>& best) {
    if (best) {
        return {modes::earns_banana(*best) ? tr("You’ve mastered this") : tr("Hello again!"),
                best->hinted
                    ? tr.plural("Your best is {} move, with a hint.",
                                "Your best is {} moves, with a hint.", best->moves)
                    : tr.plural("Your best is {} move.", "Your best is {} moves.", best->moves)};
    }
    if (start.range) {
        return {tr("A big one!"),
                tr.plural("I can do it in {} move. Can you do better?",
                          "I can do it in {} moves. Can you do better?", start.range->most)};
    }
    if (start.fewest) {
        return {tr("Take your time"), tr.plural("It can be done in {} move.",
                                                "It can be done in {} moves.", *start.fewest)};
    }
    return {};
}

} // namespace

template <class Game>
Reaction reaction_to(const session::Session<Game>& session, const AttemptStatus& status,
                     const Environment& env, const ChimpContext& context) {
    const Translator& tr = env.tr;
    if (status.won) {
        const Praise praise =
            praise_for(feat_of(status, context), context.board_code, status.moves);
        const Speech speech =
            win_speech(tr, tr(praise.title), status, session.costly_moves(), context);
        return {Mood::cheering, with_special_title(tr, speech, context), praise.cheer};
    }
    if (!status.in_play()) {
        return on_playback(tr, status, session.costly_moves());
    }
    if (!context.hint.empty()) {
        return {shows_dead_end(env, status) ? Mood::worried : Mood::thinking, context.hint};
    }
    if (Speech reply = hint_reply(tr, status.hint); !reply.empty()) {
        return {Mood::thinking, std::move(reply)};
    }
    if (shows_dead_end(env, status)) {
        // A player who is finding out what went wrong still hears why a push is refused.
        return {Mood::worried,
                {status.start.lost ? tr("This can’t be won") : tr("Dead end!"),
                 context.remark.empty() ? dead_end_words(tr, session, status.start.lost)
                                        : context.remark.text}};
    }
    if (session.hinted_move()) {
        return {Mood::pleased, {tr("Psst!"), hint_words(tr, session, status.hint)}};
    }
    if (!context.remark.empty()) {
        return {Mood::calm, context.remark};
    }
    if (context.is_newcomer && context.tip.empty()) {
        return {Mood::calm,
                {tr("Fill every ring"),
                 tr("Drag a ball into the ring of its colour. Push two together to mix them.")}};
    }
    if (status.moves == 0 && (context.tip.empty() || context.best)) {
        return {Mood::calm, greeting(tr, status.start, context.best)};
    }
    return {Mood::calm, {"", context.tip}};
}

template Reaction reaction_to(const LevelSession&, const AttemptStatus&, const Environment&,
                              const ChimpContext&);
template Reaction reaction_to(const SortSession&, const AttemptStatus&, const Environment&,
                              const ChimpContext&);

} // namespace chimp::ui
