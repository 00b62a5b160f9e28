package form

import (
	"fmt"
	"slices"
	"strings"

	"deadair/internal/words"

	"deadair/maps"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func (s *sheet) ending() {
	if s.e.IsMap() {
		s.note(s.needsSides())
		return
	}
	how := "The episode ends when a side is beaten or has left, or after the last turn. The side with more victory points wins."
	if s.words.OwnScores {
		how = "These rules decide for themselves who wins. Only the last turn is yours to set."
	}
	s.note(how)
	whole(s, ui.Number{Name: "Last turn", Min: 1, Max: maps.MaxTurns}, func(e *maps.Episode) *int { return &e.End.Turns })
	if s.words.OwnScores && len(s.e.Scores) == 0 {
		return
	}
	s.heading("Victory points")
	for i, x := range s.e.Scores {
		s.card(card{
			key: keyOf("score", i), title: s.sideName(x.Side) + ": " + worth(&x), summary: s.deed(&x),
			form: func() { s.score(i) }, remove: dropping(func(e *maps.Episode) *[]maps.Score { return &e.Scores }, i),
		})
	}
	if s.add("Add victory points", "Another way for a side to score.", "") {
		s.write("adding victory points", objectives.Writer.Score)
		s.turnTo(keyOf("score", len(s.e.Scores)), nil)
	}
}

func worth(x *maps.Score) string {
	if x.PerHit {
		return words.Count(x.Points, "point") + " a Hit"
	}
	return words.Count(x.Points, "point")
}

// deed says what earns a score.
func (s *sheet) deed(x *maps.Score) string {
	var kinds []string
	for _, of := range x.Of {
		kinds = append(kinds, labelOf(s.kinds(x), of))
	}
	only := unless(len(kinds) > 0, ": "+strings.Join(kinds, ", "))
	switch x.For {
	case maps.Escaped:
		return "For each model that gets away" + only
	case maps.Eliminated:
		return "For each enemy lost" + only
	case maps.Halved:
		return "If the enemy is down to half"
	}
	return fmt.Sprintf("For every %s survived", words.Count(x.Every, "turn"))
}

// kinds offers the ranks, and the profiles of the sides whose models a score counts.
func (s *sheet) kinds(x *maps.Score) []option[string] {
	options := fromWords(s.words.Ranks)
	for _, side := range s.e.Sides {
		if (side.ID == x.Side) == (x.For == maps.Escaped) {
			for _, o := range s.profiles(side.ID) {
				options = append(options, offer(string(o.value), o.Label, o.Help))
			}
		}
	}
	return options
}

func countsModels(feat maps.Feat) bool { return feat == maps.Escaped || feat == maps.Eliminated }

// refit drops from a score whatever its side and its feat now make no use of.
func (s *sheet) refit(x *maps.Score) {
	kinds := s.kinds(x)
	for i, of := range slices.Backward(x.Of) {
		if !countsModels(x.For) || indexOf(kinds, of) < 0 {
			remove(&x.Of, i)
		}
	}
	x.PerHit = x.PerHit && countsModels(x.For)
	x.Every = max(x.Every, 1)
	if x.For != maps.Lasted {
		x.Every = 0
	}
}

func (s *sheet) score(i int) {
	x, at := &s.e.Scores[i], place[maps.Score](func(e *maps.Episode) *maps.Score { return &e.Scores[i] })
	choose(s, "Scored by", "", x.Side, s.sideOptions(nil, ""), func(e *maps.Episode, side maps.SideID) {
		at(e).Side = side
		s.refit(at(e))
	})
	escaped := offer(maps.Escaped, "Getting away", "For each of the side's models that leaves by an exit.")
	escaped.Refusal = unless(!slices.Contains(s.words.Leavers, x.Side), "By these rules, that side cannot leave the table.")
	choose(s, "For", "", x.For, []option[maps.Feat]{
		escaped,
		offer(maps.Eliminated, "Enemies lost", "For each enemy model that is lost."),
		offer(maps.Halved, "Halving the enemy", "Once, if the enemy is down to half its models or fewer."),
		offer(maps.Lasted, "Lasting", "Each time that the side lives through so many turns."),
	}, func(e *maps.Episode, feat maps.Feat) {
		at(e).For = feat
		s.refit(at(e))
	})
	if x.For == maps.Escaped && !slices.ContainsFunc(s.e.Exits, func(exit maps.Exit) bool { return exit.Side == x.Side }) {
		s.warn("This side has no exit yet. Add one under Features.")
	}
	whole(s, ui.Number{Name: "Points", Help: "A number below zero takes points away.", Min: -maps.MaxScore, Max: maps.MaxScore}, within(at, func(x *maps.Score) *int { return &x.Points }))
	if x.For == maps.Lasted {
		whole(s, ui.Number{Name: "Every", Unit: "turns", Min: 1, Max: maps.MaxTurns}, within(at, func(x *maps.Score) *int { return &x.Every }))
	}
	if countsModels(x.For) {
		list[string]{
			label: "Counting", help: "Only models of these ranks or kinds earn the points.", none: "Every model",
			at: within(at, func(x *maps.Score) *[]string { return &x.Of }), options: s.kinds(x),
		}.describe(s)
		s.tick(ui.Button{Label: "Times the model's Hits", Help: "A model that starts with three Hits is worth three times the points."}, within(at, func(x *maps.Score) *bool { return &x.PerHit }))
	}
}
