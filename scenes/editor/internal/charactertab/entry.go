package charactertab

import (
	"cmp"
	"fmt"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// entry is the form of one profile or weapon.
type entry struct {
	*builder
	own    draft.Own
	design *design.Design
}

func (en *entry) show() {
	en.identity()
	en.stats()
	en.traits()
	en.weapons()
	en.looks()
	en.terms()
	if en.own.Profile != nil {
		en.posts()
	}
}

// edit returns a change to the episode that changes this design.
func (en *entry) edit(change func(draft.Own)) func(*maps.Episode) {
	return func(e *maps.Episode) {
		own := en.own.In(e)
		en.change(e, own, func() { change(own) })
	}
}

// set changes the design, as an edit of the field with a label.
func (en *entry) set(label string, change func(draft.Own)) {
	en.Edit(form.ChangeLabel(label), en.edit(change))
}

func (en *entry) identity() {
	own, like := en.own, en.design.Like
	if form.ProblemsAt(en.problems, own.Key()) != nil && en.AddButton("Drop what does not fit", "Takes out the changes that these rules refuse.", "") {
		en.set("Drop what does not fit", func(own draft.Own) { mend(own, en.design) })
	}
	en.TextField(ui.Field{Name: "Called", Hint: en.design.Name}, "What players call it.", *own.Name, func(e *maps.Episode, text string) {
		en.rename(e, own.In(e), text)
	})
	en.TextField(ui.Field{Name: "Description", Hint: "None"}, "What players are told of it.", own.Text, func(e *maps.Episode, text string) {
		own.In(e).Text = text
	})
	if !own.Replaces() {
		en.basis(own, en.design)
	}
	replaces := ui.Button{
		Label: "Takes the place of every " + strings.TrimPrefix(like.Name, "The "), On: own.Replaces(),
		Help: "Every one in this episode becomes this, even those that the rules bring on.",
	}
	if now := lookUp(en.book, own.Noun, like.ID); (own.Replaces() || now.Like == nil) && en.Check(replaces) {
		en.Edit(form.ChangeLabel(replaces.Label), func(e *maps.Episode) { en.keepSound(e, func() { en.toggleReplacing(e, own.In(e)) }) })
	}
}

// terms are its cost, and who can have it.
func (en *entry) terms() {
	en.Heading("Cost and rarity")
	if en.design.Priced {
		en.cost()
	}
	rare := ui.Button{
		Label: "Rare", On: en.design.Rare, Help: "Spawns, searches and random casts never choose it, and nobody can buy a rare weapon.",
		Refusal: cmp.Or(form.RefuseIf(en.design.Like.Rare, "The one that it is based on is rare."), form.RefuseIf(en.own.Replaces(), "The rules themselves use it.")),
	}
	if en.Check(rare) {
		en.set(rare.Label, func(own draft.Own) { own.Rare = !rare.On })
	}
	if en.own.Profile != nil && en.design.Kind == design.Living {
		most := ui.Number{Name: "Most in a cast", Help: "How many of it one side may hire.", Max: maps.MaxModels, Blank: "No limit"}
		if like := en.design.Like; like.Most > 0 {
			most.Blank = fmt.Sprint(like.Most, ", as ", like.Name)
		}
		form.WholeNumber(en.Form, most, func(e *maps.Episode) *int { return &en.own.In(e).Profile.Most })
	}
}

func (en *entry) cost() {
	d := en.design
	suggested := en.book.Suggest(d, d.Like)
	take := func(cost maps.Ratings) {
		en.Edit(form.ChangeLabel("Cost"), func(e *maps.Episode) { setCost(en.own.In(e), d, cost) })
	}
	n := ui.Number{Name: "Cost", Help: "It follows the suggested cost until you type another.", Whole: true, Min: float64(min(d.Like.Cost, 1)), Max: maps.MaxCost}
	r := en.Row(n.Name, n.Help)
	en.Warn(en.Frame.Number(r.Cell(0, 2, 1, form.Gap), float64(d.Cost), n, func(v float64) { take(maps.Ratings(v)) }))
	use := ui.Button{
		Label: fmt.Sprint("Suggested: ", suggested), Size: 13, On: suggested == d.Cost,
		Help: fmt.Sprintf("%s costs %s, and each difference has a price. Check it with the balance meter.", d.Like.Name, money(en.Rules, d, d.Like.Cost)),
	}
	if en.Frame.Button(r.Cell(1, 2, 1, form.Gap), use) {
		take(suggested)
	}
}

// money words a design's cost. The dead are bought with a spawn's ratings.
func money(rules gamecore.Ruleset, d *design.Design, cost maps.Ratings) string {
	if d.Kind == design.Undead {
		return words.Count(cost, "rating")
	}
	return words.Count(cost, strings.TrimSuffix(rules.Casting().Currency(), "s"))
}
