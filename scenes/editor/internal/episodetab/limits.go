package episodetab

import (
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

func (b *builder) limits(at form.Lens[maps.Side]) {
	b.Heading("Limits")
	side := at(b.Episode)
	switch unit := b.Rules.Casting().Currency(); {
	case b.vocabulary.Shares:
		b.budget(at)
	case unit != "":
		form.WholeNumber(b.Form, ui.Number{Name: "Budget", Unit: unit, Blank: "No limit", Max: maps.MaxRatings}, form.Compose(at, func(s *maps.Side) *maps.Ratings { return &s.Budget }))
	}
	form.WholeNumber(b.Form, ui.Number{Name: "Fewest models", Help: "A cast must have at least this many.", Blank: "No limit", Max: maps.MaxModels, Refuse: func(v float64) string {
		return form.RefuseIf(side.MaxModels > 0 && int(v) > side.MaxModels, fmt.Sprintf("That is more than the most models, %d.", side.MaxModels))
	}}, form.Compose(at, func(s *maps.Side) *int { return &s.MinModels }))
	form.WholeNumber(b.Form, ui.Number{Name: "Most models", Help: "A cast may have no more than this.", Blank: "No limit", Max: maps.MaxModels, Refuse: func(v float64) string {
		return form.RefuseIf(v > 0 && int(v) < side.MinModels, fmt.Sprintf("That is less than the fewest models, %d.", side.MinModels))
	}}, form.Compose(at, func(s *maps.Side) *int { return &s.MaxModels }))
}

// limit is how a side's budget is set.
type limit int

const (
	agreed limit = iota
	fixed
	shared
)

// budget is for rules under which it can be a share of the enemy's.
func (b *builder) budget(at form.Lens[maps.Side]) {
	side := at(b.Episode)
	now := agreed
	share := form.NewOption(shared, "A share of the enemy's", "It grows and shrinks with the other side's cast.")
	if side.Share > 0 {
		now = shared
	} else if side.Budget > 0 {
		now = fixed
	}
	others := slices.ContainsFunc(b.Episode.Sides, func(o maps.Side) bool { return o.ID != side.ID && o.Share == 0 })
	share.Refusal = form.RefuseIf(!others, "The other side's budget is already a share of this one's.")
	total := b.pricedCast(side.ID).Total
	form.Choose(b.Form, "Budget", "The most that a cast may cost.", now, []form.Option[limit]{
		form.NewOption(fixed, "A fixed amount", ""), share, form.NewOption(agreed, "No limit", "The players agree on one."),
	}, func(e *maps.Episode, to limit) {
		side := at(e)
		side.Budget, side.Share = 0, 0
		switch to {
		case fixed:
			side.Budget = min(max(total, 1), maps.MaxRatings)
		case shared:
			side.Share = 100
		}
	})
	switch now {
	case fixed:
		form.WholeNumber(b.Form, ui.Number{Name: "Amount", Unit: b.Rules.Casting().Currency(), Min: 1, Max: maps.MaxRatings}, form.Compose(at, func(s *maps.Side) *maps.Ratings { return &s.Budget }))
	case shared:
		form.WholeNumber(b.Form, ui.Number{Name: "Share", Help: "Of what the other side's cast costs.", Unit: "%", Min: 1, Max: maps.MaxShare}, form.Compose(at, func(s *maps.Side) *int { return &s.Share }))
	}
	fills := append([]form.Option[maps.ProfileID]{form.NewOption(maps.ProfileID(""), "Nothing", "")}, b.profiles(side.ID)...)
	form.Pick(b.Form, "Spend the rest on", "What the cast leaves of the budget buys as many of these as it can.", form.Compose(at, func(s *maps.Side) *maps.ProfileID { return &s.Fill }), fills)
}
