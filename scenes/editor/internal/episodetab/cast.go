package episodetab

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/ui"
)

// pricedCast prices the cast of a side that the ruleset knows.
func (b *builder) pricedCast(id maps.SideID) *lineup.PricedCast {
	if seat, _, known := objectives.SideOf(b.Rules, id); known && b.review.lineup != nil {
		return b.review.lineup.Cast(seat)
	}
	return &lineup.PricedCast{}
}

func (b *builder) roles(id maps.SideID) []gamecore.Role { return b.pricedCast(id).Roles }

// profiles offers those that a side can hire.
func (b *builder) profiles(id maps.SideID) (options []form.Option[maps.ProfileID]) {
	for _, role := range b.roles(id) {
		o := form.NewOption(role.Profile, role.Name, role.Blurb)
		o.Detail = role.Heading
		options = append(options, o)
	}
	return options
}

func (b *builder) cast(at form.Lens[maps.Side]) {
	const most = 12
	side := at(b.Episode)
	priced := b.pricedCast(side.ID)
	b.Heading("Ready cast")
	var names []string
	for i, m := range priced.Cast.Models[:min(len(priced.Cast.Models), most)] {
		names = append(names, priced.Name(i))
		if m.Count > 1 {
			names[i] = fmt.Sprintf("%s × %d", names[i], m.Count)
		}
	}
	if len(priced.Cast.Models) > most {
		names = append(names, "and more")
	}
	b.Paragraph(words.Count(priced.Models, "model")+", "+priced.Cost(), ui.Strong(14))
	b.Note(strings.Join(names, ", "))
	b.Warn(priced.AllProblems()...)
	b.editCast(at)
	b.copyCast(at)
	b.modelIDs(at)
}

// modelIDs has a field for each model that has a name or an id, by which a season can make it a character.
func (b *builder) modelIDs(at form.Lens[maps.Side]) {
	headed := false
	for i, m := range at(b.Episode).Models {
		name := cmp.Or(m.Name, string(m.ID))
		if name == "" {
			continue
		}
		if !headed {
			b.Heading("Ids of the cast")
			headed = true
		}
		b.IDField(name, fmt.Sprintf("Id of model %d", i+1), maps.Somebody, form.Compose(at, func(s *maps.Side) *maps.ID { return &s.Models[i].ID }))
	}
}

func (b *builder) editCast(at form.Lens[maps.Side]) {
	side := at(b.Episode)
	seat, _, known := objectives.SideOf(b.Rules, side.ID)
	if !b.AddButton("Edit the cast", "Opens the cast builder. Players may bring a cast of their own within the same limits.", form.RefuseIf(!known, "These rules have no such side.")) {
		return
	}
	l := lineup.New(b.Rules, b.Episode)
	b.EditCast(l, seat, func() {
		if built := l.Cast(seat); built.Custom {
			b.Rework("the change to the cast", "The cast is changed.", func(e *maps.Episode) []string {
				return draft.Removing(e, func() { at(e).Models, _ = maps.HandOver(side.Models, unfilled(built, side.Fill)) })
			})
		}
	})
}

// unfilled returns a cast without the plain models that the rest of its budget
// buys anyway, so that it goes on following the budget.
func unfilled(priced *lineup.PricedCast, fill maps.ProfileID) (members []maps.Member) {
	for _, m := range priced.Cast.Models {
		if priced.Budget == 0 || !reflect.DeepEqual(m, maps.Member{Profile: fill, Count: m.Count}) {
			members = append(members, m)
		}
	}
	return members
}
