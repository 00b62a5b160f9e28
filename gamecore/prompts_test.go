package gamecore_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/offer"
)

// eachQuestion plays a whole game of a medley, and visits every question.
func (t trial) eachQuestion(seed gamecore.Seed, visit func(*gamecore.Game, *gamecore.Question)) {
	t.Helper()
	g := t.start(gamecore.Scripted, seed)
	for g.Question() != nil && !t.Failed() {
		visit(g, g.Question())
		t.give(g, medley(g))
	}
}

// after returns a copy of a game that has had some answers, and the events that came of them.
func (t trial) after(g *gamecore.Game, answers ...gamecore.Answer) (*gamecore.Game, []gamecore.Event) {
	t.Helper()
	next := g.Clone()
	for _, a := range answers {
		t.give(next, a)
	}
	return next, next.Events()[len(g.Events()):]
}

func isThrow(e gamecore.Event) bool { return e.Roll != nil && !e.Roll.Restated }

func TestARollRaisesOnePromptWithTheOddsOfEachWay(t *testing.T) {
	eachEpisode(t, func(t trial) {
		policies := offer.Defaults(t.rules)
		t.eachQuestion(3, func(g *gamecore.Game, q *gamecore.Question) {
			if !q.ChangesRoll() {
				return
			}
			o := offer.Of(g, policies)
			if o == nil {
				t.Fatalf("%q is about a roll, and cannot be gone on from", q.Prompt)
			}
			for i, way := range o.Ways {
				if len(way.Preview.Odds) == 0 && i < len(o.Ways)-1 {
					t.Errorf("%q does not give the odds of %q", q.Prompt, way.Label)
				}
				next, events := t.after(g, way.Answers...)
				again := next.Question()
				if again != nil && again.Seat == q.Seat && again.ChangesRoll() && !slices.ContainsFunc(events, isThrow) {
					t.Errorf("%q, answered %q, is followed by %q", q.Prompt, way.Label, again.Prompt)
				}
			}
		})
	})
}

func TestNoDefaultAnswersForThePlayerAndNoQuestionLacksAChoice(t *testing.T) {
	eachEpisode(t, func(t trial) {
		for _, h := range t.rules.Habits() {
			if !h.Allows(h.Default) || h.Default.Answers() && h.ID != "aside" {
				t.Errorf("%q is %q by default", h.Label, h.Default)
			}
		}
		policies := offer.Defaults(t.rules)
		t.eachQuestion(4, func(_ *gamecore.Game, q *gamecore.Question) {
			if _, answered := policies.Standing(q); answered && !q.Aside {
				t.Errorf("%q is answered by default", q.Prompt)
			}
			forced := len(q.Options) == 1 && !q.Options[0].NeedsSpot
			if q.Pick != nil {
				forced = len(q.Options) == 0 && q.Pick.Min == len(q.Pick.Among)
			}
			if forced && !q.TakesOrders {
				t.Errorf("%q has only one answer", q.Prompt)
			}
		})
	})
}

func TestAStandingAnswerSpendsNothingThatCannotChangeTheResult(t *testing.T) {
	eachEpisode(t, func(t trial) {
		always := offer.PoliciesOf(t.rules, func(gamecore.Habit) gamecore.Policy { return gamecore.Always })
		t.eachQuestion(5, func(g *gamecore.Game, q *gamecore.Question) {
			a, answered := always.Standing(q)
			if !answered || !q.ChangesRoll() || q.Roll.Need == 0 {
				return
			}
			_, events := t.after(g, a)
			i := slices.IndexFunc(events, func(e gamecore.Event) bool { return e.Roll != nil })
			if i >= 0 && events[i].Roll.Restated && !events[i].Roll.Success && !q.Roll.Success && len(q.Roll.Faces) == 1 && q.Roll.Rule != "searching" {
				t.Errorf("%v became %v", q.Roll.Line(), events[i].Roll.Line())
			}
		})
	})
}

func TestGoingOnFromAnOfferShowsOnlyWhatWillHappen(t *testing.T) {
	eachEpisode(t, func(t trial) {
		policies := offer.Defaults(t.rules)
		t.eachQuestion(6, func(g *gamecore.Game, _ *gamecore.Question) {
			o := offer.Of(g, policies)
			if o == nil {
				return
			}
			before := g.Digest()
			ahead := o.Ahead(g, policies)
			if g.Digest() != before {
				t.Fatalf("looking ahead from %q changed the game", o.Prompt)
			}
			if ahead == nil {
				return
			}
			shown := ahead.Events()[len(g.Events()):]
			if slices.ContainsFunc(shown, isThrow) && o.Roll.Outcome != "" {
				t.Errorf("going on from %q shows dice that are yet to be rolled", o.Prompt)
			}
			next, _ := t.after(g, o.Ways[o.Usual].Answers...)
			for len(next.Events()) < len(ahead.Events()) {
				t.give(next, gamecore.Answer{Verb: gamecore.Done})
			}
			if !reflect.DeepEqual(next.Events()[len(g.Events()):len(ahead.Events())], shown) {
				t.Errorf("going on from %q shows what does not happen", o.Prompt)
			}
		})
	})
}

func TestEveryQuestionNamesTheModelsThatItConcerns(t *testing.T) {
	// These are about a whole side, or about models that are yet to be made.
	general := []gamecore.QuestionID{"initiative", "who-acts", "recruit"}
	eachEpisode(t, func(t trial) {
		t.eachQuestion(7, func(g *gamecore.Game, q *gamecore.Question) {
			board := g.Board()
			if q.TakesOrders || board.Turn == 0 {
				return
			}
			concerns := q.Concerns()
			onTable := slices.ContainsFunc(q.Options, func(o gamecore.Option) bool { return o.Piece != 0 || o.NeedsSpot })
			sidesRoll := q.ChangesRoll() && q.Roll.By == 0 && q.Roll.Against == 0
			if len(concerns) == 0 && !onTable && !sidesRoll && !slices.Contains(general, q.ID) {
				t.Errorf("%s, %q, names no model", q.ID, q.Prompt)
			}
			unexplained := q.Prompt
			for _, id := range concerns {
				unexplained = strings.ReplaceAll(unexplained, board.Model(id).Name, "")
			}
			for _, m := range board.Models {
				if m.InPlay() && strings.Contains(unexplained, m.Name) && q.ID != "getaway" {
					t.Errorf("%s, %q, leaves out %s", q.ID, q.Prompt, m.Name)
				}
			}
		})
	})
}

func TestTheDiceOfAnAttackNameBothPartiesAndAreBadNewsForOne(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g := t.start(gamecore.Scripted, 8)
		t.playOut(g, medley)
		var board gamecore.Board
		var attack *gamecore.Event
		for _, e := range g.Events() {
			board.Apply(&e)
			switch {
			case (e.Kind == gamecore.Struck || e.Kind == gamecore.Shot) && e.Target != 0:
				attack = &e
				continue
			case e.Roll == nil:
			case e.Roll.By != e.Model:
				t.Fatalf("%v does not say who rolled it", board.Narrate(&e))
			case attack != nil && e.Model == attack.Model && e.Roll.Need != 0:
				if e.Roll.Against == 0 {
					t.Fatalf("%v does not say against whom", board.Narrate(&e))
				}
				mine, theirs := board.Model(e.Model).Side, board.Model(e.Roll.Against).Side
				news := board.News(e.Roll, mine)
				if mine != theirs && (news == gamecore.NoNews || board.News(e.Roll, theirs) != -news) {
					t.Fatalf("%v is the same news for both sides", board.Narrate(&e))
				}
			}
			attack = nil
		}
	})
}
