package scenario

import (
	"cmp"
	"slices"
	"unicode"
	"unicode/utf8"

	"deadair/gamecore"
	"deadair/maps"
)

// isSecret reports whether an objective has yet to be shown.
func (s *Scenario) isSecret(i int) bool {
	return len(s.story.shown[i]) > 0 && !s.Plot.Objectives[i].Shown
}

// isOpenObjective reports whether one is known to the players, and has yet to be won.
func (s *Scenario) isOpenObjective(i int) bool {
	return !s.isSecret(i) && s.Plot.Objectives[i].Times == 0
}

// settleObjectives shows and awards those whose conditions hold. It reports whether any was won.
func (s *Scenario) settleObjectives() (won bool) {
	for i := range s.story.objectives {
		if s.Plot.Objectives[i].Times > 0 || s.veiled && s.isSecret(i) {
			continue
		}
		if s.isSecret(i) && s.cameTrue(s.story.shown[i], &s.watches.shown[i]) {
			s.show(i)
		}
		if s.cameTrue(s.story.objectives[i], &s.watches.objectives[i]) {
			s.win(i)
			won = true
		}
	}
	return won
}

func (s *Scenario) show(i int) {
	s.game.Step.Seal()
	s.Plot.Objectives = with(s.Plot.Objectives, i, Beat{Shown: true})
	s.announce(gamecore.Shown, i, "A new objective: {name}")
}

func (s *Scenario) win(i int) {
	if s.isSecret(i) {
		s.show(i)
	}
	s.Plot.Objectives = with(s.Plot.Objectives, i, s.Plot.Objectives[i].again(s.game.Board.Turn))
	s.plotChanged()
	s.announce(gamecore.Won, i, "Objective met: {name}")
	if o := &s.game.Episode.Objectives[i]; o.Ends {
		finale := Finale{Reason: "The episode ends with its objective met: " + sentence(objectiveText(o))}
		if !s.story.byPoints {
			finale.Winner = o.Side
		}
		s.end(finale)
	}
}

func (s *Scenario) announce(kind gamecore.EventKind, i int, text string) {
	o := &s.game.Episode.Objectives[i]
	s.game.Emit(gamecore.Event{Kind: kind, Value: i, Side: s.game.SideOf(o.Side), Name: objectiveText(o), Rule: objectivesRule, Text: text})
}

func objectiveText(o *maps.Objective) string { return cmp.Or(o.Text, o.ID.InWords()) }

// sentence ends some words with a full stop, unless they have their own.
func sentence(text string) string {
	if last, _ := utf8.DecodeLastRuneInString(text); unicode.IsLetter(last) || unicode.IsDigit(last) {
		return text + "."
	}
	return text
}

// objectivesOf lists those of a side that are no secret. judge says how one stands that has yet to be won.
func (s *Scenario) objectivesOf(side gamecore.Side, judge func(tests) (p gamecore.Progress, forlorn bool)) (objectives []gamecore.Objective) {
	for i := range s.story.objectives {
		if o := &s.game.Episode.Objectives[i]; o.Side == s.game.Sides[side].ID && !s.isSecret(i) {
			p, forlorn := judge(s.story.objectives[i])
			won := s.Plot.Objectives[i].Times > 0
			if won {
				p.Have = p.Need
			}
			objectives = append(objectives, gamecore.Objective{ID: o.ID, Text: objectiveText(o), Points: o.Points, Won: won, Forlorn: !won && forlorn, Progress: p})
		}
	}
	return objectives
}

// Estimates lists a side's objectives as the computer judges them. Every condition that holds is
// progress, and one is forlorn only if it needs something of a model with an id, who is lost.
func (s *Scenario) Estimates(side gamecore.Side) []gamecore.Objective {
	return s.objectivesOf(side, func(list tests) (gamecore.Progress, bool) {
		return s.tally(list), slices.ContainsFunc(list, func(t test) bool { return t.who.by == byID && s.stays(&t, false) })
	})
}

// storyAwards are the points of the objectives that are won, and of the triggers.
func (s *Scenario) storyAwards() (awards []gamecore.Award) {
	for i, beat := range s.Plot.Objectives {
		if o := &s.game.Episode.Objectives[i]; beat.Times > 0 && o.Points != 0 {
			awards = append(awards, gamecore.Award{Side: s.game.SideOf(o.Side), Points: o.Points, For: objectiveText(o)})
		}
	}
	return append(awards, s.Plot.Awards...)
}
