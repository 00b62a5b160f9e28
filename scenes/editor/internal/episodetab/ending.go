package episodetab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func (b *builder) ending() {
	if b.Episode.IsMap() {
		b.Note(b.needsSides())
		return
	}
	if b.vocabulary.PointsDecide(b.Episode) {
		b.Note("The episode ends when a side is beaten or has left, or after the last turn. The side with the most victory points wins.")
	} else {
		b.Note(b.vocabulary.Verdict + " Add victory points, and they decide instead.")
	}
	form.WholeNumber(b.Form, ui.Number{Name: "Last turn", Min: 1, Max: maps.MaxTurns}, func(e *maps.Episode) *int { return &e.End.Turns })
	b.Heading("Victory points")
	for i, x := range b.Episode.Scores {
		b.card(form.Card{
			Key: form.KeyOf("score", i), Title: b.sideName(x.Side) + ": " + pointsLabel(&x), Summary: b.scoreSummary(&x),
			Form: func() { b.score(i) }, Remove: form.DeleteFromList(func(e *maps.Episode) *[]maps.Score { return &e.Scores }, i),
		})
	}
	if b.AddButton("Add victory points", "Another way for a side to score.", "") {
		b.write("adding victory points", objectives.Writer.AddScore)
		b.OpenCard(form.KeyOf("score", len(b.Draft.Episode().Scores)-1), nil)
		if !b.vocabulary.PointsDecide(b.Episode) {
			b.Explain("Points now decide who wins, so there are points for winning by the rules' own verdict too.")
		}
	}
}

func pointsLabel(x *maps.Score) string {
	if x.PerHit {
		return words.Count(x.Points, "point") + " a Hit"
	}
	return words.Count(x.Points, "point")
}

// scoreSummary says what earns a score.
func (b *builder) scoreSummary(x *maps.Score) string {
	var kinds []string
	for _, of := range x.Of {
		kinds = append(kinds, form.LabelOf(b.scoreKinds(x), of))
	}
	only := strings.TrimSuffix(": "+strings.Join(kinds, ", "), ": ")
	switch x.For {
	case maps.Escaped:
		return "For each model that gets away" + only
	case maps.Eliminated:
		return "For each enemy lost" + only
	case maps.Won:
		return "For winning by the rules' own verdict"
	case maps.Halved:
		return "If the enemy is down to half"
	}
	return fmt.Sprintf("For every %s survived", words.Count(x.Every, "turn"))
}

// scoreKinds offers the ranks, and the profiles of the sides whose models a score counts.
func (b *builder) scoreKinds(x *maps.Score) []form.Option[string] {
	options := form.FromWords(b.vocabulary.Ranks)
	for _, side := range b.Episode.Sides {
		if (side.ID == x.Side) == (x.For == maps.Escaped) {
			for _, o := range b.profiles(side.ID) {
				if form.IndexOf(options, string(o.Value)) < 0 {
					options = append(options, form.NewOption(string(o.Value), o.Label, o.Help))
				}
			}
		}
	}
	return options
}

func countsModels(feat maps.Feat) bool { return feat == maps.Escaped || feat == maps.Eliminated }

// tidyScore clears the parts of a score that its side and its feat do not use.
func (b *builder) tidyScore(x *maps.Score) {
	kinds := b.scoreKinds(x)
	for i, of := range slices.Backward(x.Of) {
		if !countsModels(x.For) || form.IndexOf(kinds, of) < 0 {
			draft.Remove(&x.Of, i)
		}
	}
	x.PerHit = x.PerHit && countsModels(x.For)
	x.Every = max(x.Every, 1)
	if x.For != maps.Lasted {
		x.Every = 0
	}
}

func (b *builder) score(i int) {
	x, at := &b.Episode.Scores[i], form.Lens[maps.Score](func(e *maps.Episode) *maps.Score { return &e.Scores[i] })
	form.Choose(b.Form, "Scored by", "", x.Side, b.sideOptions(anySide), func(e *maps.Episode, side maps.SideID) {
		at(e).Side = side
		b.tidyScore(at(e))
	})
	escaped := form.NewOption(maps.Escaped, "Getting away", "For each of the side's models that leaves by an exit.")
	escaped.Refusal = living(b.sideInfo(x.Side))
	form.Choose(b.Form, "For", "", x.For, []form.Option[maps.Feat]{
		escaped,
		form.NewOption(maps.Eliminated, "Enemies lost", "For each enemy model that is lost."),
		form.NewOption(maps.Halved, "Halving the enemy", "Once, if the enemy is down to half its models or fewer."),
		form.NewOption(maps.Lasted, "Lasting", "Each time that the side lives through so many turns."),
		form.NewOption(maps.Won, "Winning by the rules", cmp.Or(b.vocabulary.Verdict, "The living win if any of them comes through, and otherwise the dead do.")),
	}, func(e *maps.Episode, feat maps.Feat) {
		at(e).For = feat
		b.tidyScore(at(e))
	})
	if x.For == maps.Escaped && !slices.ContainsFunc(b.Episode.Exits, func(exit maps.Exit) bool { return exit.Side == x.Side }) {
		b.Warn("This side has no exit yet. Add one under Features.")
	}
	form.WholeNumber(b.Form, ui.Number{Name: "Points", Help: "A number below zero takes points away.", Min: -maps.MaxScore, Max: maps.MaxScore}, form.Compose(at, func(x *maps.Score) *int { return &x.Points }))
	if x.For == maps.Lasted {
		form.WholeNumber(b.Form, ui.Number{Name: "Every", Unit: "turns", Min: 1, Max: maps.MaxTurns}, form.Compose(at, func(x *maps.Score) *int { return &x.Every }))
	}
	if countsModels(x.For) {
		form.List[string]{
			Label: "Counting", Help: "Only models of these ranks or kinds earn the points.", None: "Every model",
			At: form.Compose(at, func(x *maps.Score) *[]string { return &x.Of }), Options: b.scoreKinds(x),
		}.Show(b.Form)
		b.Checkbox(ui.Button{Label: "Times the model's Hits", Help: "A model that starts with three Hits is worth three times the points."}, form.Compose(at, func(x *maps.Score) *bool { return &x.PerHit }))
	}
}
