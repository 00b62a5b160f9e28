package charactertab

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore/design"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// list shows the episode's own profiles, or its weapons.
func (b *builder) list(noun maps.Noun, introduction string) {
	owned := slices.DeleteFunc(draft.Owned(b.Episode), func(own draft.Own) bool { return own.Noun != noun })
	if len(owned) == 0 {
		b.Note(introduction)
	}
	for _, own := range owned {
		b.card(own)
	}
	options := b.designOptions(listOf(b.book, noun))
	for i := range options {
		options[i].Then = func() { b.OpenCard(form.KeyOf(string(noun), len(owned)), nil) }
	}
	label := "New " + string(noun)
	button := ui.Button{
		Label: label, Detail: label + ", based on…", Help: "It starts as a copy, and behaves like the one that you choose.",
		Refusal: form.RefuseIf(len(owned) >= maps.MaxDesigns, fmt.Sprintf("An episode can have at most %d.", maps.MaxDesigns)),
	}
	form.Dropdown(b.Form, b.Line(), button, -1, options, func(e *maps.Episode, like maps.ID) { b.add(e, noun, lookUp(b.book, noun, like)) })
}

// designOptions offers some designs, with those of a kind together.
func (b *builder) designOptions(designs []*design.Design) (options []form.Option[maps.ID]) {
	for _, kind := range []design.Kind{design.Undead, design.Living, design.Melee, design.Missile, design.Armour} {
		for _, d := range designs {
			if d.Kind == kind {
				o := form.NewOption(d.ID, d.Name, d.Text)
				o.Detail = string(kind)
				options = append(options, o)
			}
		}
	}
	return options
}

func (b *builder) card(own draft.Own) {
	d := designOf(b.book, own)
	c := form.Card{
		Key: own.Key(), Title: cmp.Or(*own.Name, own.ID.InWords()), Problems: form.ProblemsAt(b.problems, own.Key()),
		Form:   func() { b.basis(own, nil) },
		Remove: func(e *maps.Episode) []string { return b.remove(e, own.In(e)) },
	}
	if d != nil {
		c.Summary = "Based on " + d.Like.Name
		if own.Replaces() {
			c.Summary = "In place of " + d.Like.Name
		}
		if d.Priced {
			c.Summary += ", " + money(b.Rules, d, d.Cost)
		}
		c.Form = (&entry{b, own, d}).show
	}
	b.Card(c)
}

// basis offers to start a design from another that comes before it, of the same kind if it has one.
func (b *builder) basis(own draft.Own, d *design.Design) {
	later := map[maps.ID]bool{}
	for _, other := range draft.Owned(b.Episode) {
		if other.Noun == own.Noun && other.Index >= own.Index && !other.Replaces() {
			later[*other.ID] = true
		}
	}
	earlier := slices.DeleteFunc(slices.Clone(listOf(b.book, own.Noun)), func(other *design.Design) bool {
		return later[other.ID] || d != nil && other.Kind != d.Kind
	})
	form.Choose(b.Form, "Based on", "Whatever you do not change is as this one has it.", *own.Like, b.designOptions(earlier), func(e *maps.Episode, like maps.ID) {
		b.change(e, own.In(e), func() { *own.In(e).Like = like })
	})
}
