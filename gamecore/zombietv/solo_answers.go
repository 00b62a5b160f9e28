package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// advice answers any question that the zombies are asked, by the solo rules.
func (s solo) advice(brief gamecore.Brief, q *gamecore.Question) gamecore.Advice {
	return s.advise(q, func() gamecore.Answer {
		if u, ok := s.briefedModel(brief, q); ok {
			return s.orSkip(u, s.hunt)
		}
		return s.answer(q)
	})
}

func (s solo) answer(q *gamecore.Question) gamecore.Answer {
	switch q.ID {
	case skirmish.AskOrders:
		return s.hordeOrder(true)
	case scenario.AskPlacement:
		s.explain("They are as well placed as they can be.")
	case askChange:
		return s.chooseChange(q)
	case scenario.AskRecruit:
		return s.recruitExtra(q, len(s.Episode.Exits) > 0)
	case askGoad:
		return s.goadToward(q)
	case askAside:
		return s.interject()
	case askFollowUp:
		return answerIf(q, s.Unit(q.Model).Side == zombies)
	}
	return answerIf(q, true)
}

// recruitExtra buys an Extra that is Fast, or one that is not.
func (g *game) recruitExtra(q *gamecore.Question, isFast bool) gamecore.Answer {
	return prefer(q, func(o *gamecore.Option) bool {
		p := g.book().Profile(maps.ProfileID(o.Variant))
		return p != nil && p.Rank == catalogue.Extra && (catalogue.Lookup(p.Effects, fast) != nil) == isFast
	})
}

// hordeEvent plays an Event card: one of the book's at once, and any other when it will tell.
func (s solo) hordeEvent(playsCards bool) (gamecore.Answer, bool) {
	if !playsCards || s.CardsThisTurn.EventBy[zombies] {
		return gamecore.Answer{}, false
	}
	for id := range s.held(zombies, catalogue.EventDeck) {
		play := gamecore.Answer{Verb: playEvent, Card: id}
		switch card := s.kindOf(id); {
		case card.Steps != nil, s.mayPlayEvent(id) != "":
		case eventOf(card).spot:
			if a, ok := s.digOut(play); ok {
				return a, true
			}
		default:
			return play, true
		}
	}
	return s.bestComposed(zombies)
}

// interject plays a composed card just before the survivors act, if that is its moment.
func (s solo) interject() gamecore.Answer {
	if s.Board.Acting == survivors && s.Stage == tokensStage {
		if a, ok := s.bestComposed(zombies); ok {
			return a
		}
	}
	return gamecore.Answer{Verb: gamecore.Done}
}

// digOut finds a spot for The Restless Dead, as near as is allowed to where the survivors are going.
func (s solo) digOut(a gamecore.Answer) (best gamecore.Answer, found bool) {
	const fan = 30
	goals := s.Scenario.Attractions(true)
	var least physics.Length
	for prey := range s.inPlay(survivors) {
		for degrees := 0; degrees < 360; degrees += fan {
			a.At = prey.Base.At.Toward(prey.Base.At.Add(physics.Bearing(degrees)), restlessClear+physics.Inch)
			if _, away := move.Nearest(goals, a.At); (!found || away < least) && s.Check(a) == "" {
				best = a
				least = away
				found = true
			}
		}
	}
	return best, found
}

// breakIn makes the attacks that They're Breaking In! allows.
func (s solo) breakIn() (gamecore.Answer, bool) {
	if s.CardsThisTurn.BreakIns == 0 {
		return gamecore.Answer{}, false
	}
	for z, prey := range s.grasps() {
		if a, ok := s.firstLegal(gamecore.Answer{Verb: reachIn, Model: z.ID, Target: prey.ID}); ok {
			return a, true
		}
	}
	return gamecore.Answer{}, false
}

// goadToward drags the maker of a Desperate Last Stand to where most zombies can get at it.
func (s solo) goadToward(q *gamecore.Question) gamecore.Answer {
	u := s.Unit(q.Model)
	best := answerIf(q, false)
	most := s.threats(u.Base)
	for _, id := range slices.Backward(s.byDistance(zombies, u.Base)) {
		a := q.Options[0].Answer
		a.At = s.Unit(id).Base.At.Toward(u.Base.At, 2*physics.Inch)
		if n := s.threats(u.baseAt(a.At)); n > most && physics.Within(u.Base, u.baseAt(a.At), 2*s.allowance(u)) && s.Check(a) == "" {
			best = a
			most = n
		}
	}
	return best
}
